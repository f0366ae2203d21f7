# SPDX-License-Identifier: GPL-3.0-or-later
# The variants of the C library. ./build runs this in a folder that has newlib's sources in newlib/,
# and sets LIBC to this folder and COMPILER to an RH850 GCC with the plugin.

VARIANTS := rhs8 rhf8 rhs4 rhf4
flags_common := -msoft-float
flags_rhs8 := -msoft-float
flags_rhf8 := -mhard-float
flags_rhs4 := -msoft-float -fplugin-arg-ccrh-Xdbl_size=4
flags_rhf4 := -mhard-float -fplugin-arg-ccrh-Xdbl_size=4 -fplugin-arg-ccrh-Xcpu=g3kh

# What has no floating point is compiled once.
STRINGS := memchr memcmp memcpy memmove memset strcat strchr strcmp strcpy strcspn strlen strncat \
  strncmp strncpy strpbrk strrchr strspn strstr
INTEGERS := abs labs llabs div ldiv lldiv atoi atol atoll strtol strtoul strtoll strtoull
OWN_FLOATING := strtod workspace
OWN := $(basename $(notdir $(wildcard $(LIBC)/src/*.[cs])))
COMMON := $(STRINGS) $(INTEGERS) bsearch qsort sccl nano-mallocr initsct $(filter-out $(OWN_FLOATING),$(OWN))
FLOATING := vfprintf vfscanf to-digits from-digits $(OWN_FLOATING)

# newlib names a file for double e_NAME.c, and its twin for float ef_NAME.c.
WRAPPED := acos acosh asin atan2 atanh cosh exp fmod hypot log log10 pow remainder sinh sqrt
DOUBLE_MATH := $(WRAPPED:%=e_%) $(WRAPPED:%=w_%) w_exp2 e_rem_pio2 k_cos k_rem_pio2 k_sin k_tan \
  $(addprefix s_,asinh atan cbrt ceil copysign cos erf expm1 fabs fdim floor fmax fmin fpclassify \
    frexp ilogb ldexp llrint llround log1p log2 logb lrint lround modf nan nearbyint nextafter \
    remquo rint round scalbln scalbn sin tan tanh trunc)
FLOAT_MATH := $(foreach kind,e k s w,$(patsubst $(kind)_%,$(kind)f_%,$(filter $(kind)_%,$(DOUBLE_MATH))))
FLOAT_MATH := $(FLOAT_MATH:sf_log2=wf_log2) math_errf
DOUBLE_MATH += math_err

# No ep, no callt and no r2, so that the library suits every program.
COMPILE = $(COMPILER) -mv850e3v5 -fplugin-arg-ccrh-abi=ccrh $(flags_$(@D)) -std=gnu11 -Os -mno-ep \
  -mno-prolog-function -mdisable-callt -mno-app-regs -fno-builtin -fno-strict-aliasing -fno-common \
  -ffp-contract=off -fno-jump-tables -fno-tree-loop-distribute-patterns \
  $(EXTRA) -c $< -o $@
NEWLIB_LIBC = -Werror=implicit-function-declaration -Iempty -include $(LIBC)/newlib/libc.h
NEWLIB_LIBM = -w -isystem newlib/libc/include -Inewlib/libm/common -include $(LIBC)/newlib/libm.h
FINISH = $(LIBC)/finish-object $@ $(@D)

%/memcpy.o %/memmove.o %/memset.o: EXTRA = -O2
%/to-digits.o rh%8/from-digits.o: EXTRA = -fwhole-program
rh%4/from-digits.o: EXTRA = -fwhole-program -DFLOAT_ONLY -msoft-float -fplugin-arg-ccrh-Xdbl_size=8
%/nano-mallocr.o: EXTRA = -DDEFINE_MALLOC -DDEFINE_FREE -DDEFINE_MALLOC_USABLE_SIZE \
  -Dmalloc=__ccrh_malloc -Dfree=__ccrh_free -Dmalloc_usable_size=__ccrh_block_size
$(patsubst %,common/%.o,strtol strtoul strtoll strtoull): EXTRA = \
  $(foreach name,strtol strtoul strtoll strtoull,-D$(name)_l=__ccrh_$(name)_l)

define rule # FOLDER SOURCE FLAGS
$(1)/%.o: $(2)
	@mkdir -p $$(@D)
	@$$(COMPILE) $(3)
	@$$(FINISH)

endef

define rules # FOLDER
$(call rule,$(1),$(LIBC)/src/%.c,-Wall -Wextra)
$(call rule,$(1),$(LIBC)/src/%.s,)
$(call rule,$(1),$(LIBC)/newlib/%.c,$(NEWLIB_LIBC) -Inewlib/libc/stdlib)
$(call rule,$(1),$(LIBC)/../runtime/%.s,)
$(foreach part,string stdlib stdio search,$(call rule,$(1),newlib/libc/$(part)/%.c,$(NEWLIB_LIBC)))
$(foreach part,math common,$(call rule,$(1),newlib/libm/$(part)/%.c,$(NEWLIB_LIBM)))
endef
$(foreach folder,common $(VARIANTS),$(eval $(call rules,$(folder))))

.DEFAULT_GOAL := all
.SECONDARY:
.SECONDEXPANSION:
all: $(VARIANTS:%=result/%/libc.a)

# libm.a is empty, so that -lm finds it and not newlib's.
result/%/libc.a: $(COMMON:%=common/%.o) \
  $$(addprefix $$*/,$$(addsuffix .o,$(FLOATING) $(FLOAT_MATH) $$(if $$(filter rhs8 rhf8,$$*),$(DOUBLE_MATH))))
	@mkdir -p $(@D)
	@$(AR) rcsD $@ $^
	@$(AR) rcsD $(@D)/libm.a
	@echo "libraries: $* is built"
