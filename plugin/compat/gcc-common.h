/* SPDX-License-Identifier: GPL-3.0-or-later */
/* GCC's headers in an order that compiles, and the differences between GCC 9 and 16. */
#ifndef CCRH_COMPAT_GCC_COMMON_H
#define CCRH_COMPAT_GCC_COMMON_H

#define INCLUDE_ALGORITHM
#define INCLUDE_MEMORY
#include "gcc-plugin.h"
#include "bversion.h"
#include "backend.h"
#include "target.h"
#include "rtl.h"
#include "tree.h"
#include "gimple.h"
#include "memmodel.h"
#include "tm_p.h"
#include "stringpool.h"
#include "attribs.h"
#include "c-family/c-common.h"
#include "c-family/c-pragma.h"
#include "cgraph.h"
#include "context.h"
#include "diagnostic.h"
#include "fold-const.h"
#include "gimple-iterator.h"
#include "gimple-walk.h"
#include "gimplify.h"
#include "langhooks.h"
#include "opts.h"
#include "output.h"
#include "stor-layout.h"
#include "toplev.h"
#include "tree-iterator.h"
#include "tree-pass.h"
#include "varasm.h"
#include "cfgloop.h"
#include "debug.h"
#include "emit-rtl.h"
#include "cfgrtl.h"
#include "incpath.h"

#if BUILDING_GCC_MAJOR >= 16
#include "diagnostics/file-cache.h"
using diagnostics::char_span;
#endif

#ifdef GCC_V850_H
#define CCRH_RH850 1
#include "df.h"
#if BUILDING_GCC_MAJOR >= 10
#include "insn-config.h"
#else
/* GCC 9 does not install that header. The first value is genconfig's least, which the v850 keeps;
   the second is a stand-in, so use no member of recog_data from dup_loc on. */
#define MAX_RECOG_OPERANDS 30
#define MAX_DUP_OPERANDS 1
#endif
#include "regs.h"
#include "recog.h"
#include "explow.h"
#include "expr.h"
#include "rtl-iter.h"
#include "cfgcleanup.h"
#include "cfganal.h"
#include "predict.h"
#else
#define CCRH_RH850 0
#endif

extern "C" {
#include "ccrh/function_pragma.h"
#include "base/windows_path.h"
#include "ccrh/layout_pragma.h"
#include "ccrh/section_choice.h"
#include "asm/assembly.h"
}

static inline location_t expansion_point(const line_map_macro *map)
{
#if BUILDING_GCC_MAJOR >= 14
  return map->get_expansion_point_location();
#else
  return map->expansion;
#endif
}

/* Good until the next call. */
static inline char_span source_line(const char *file, int line)
{
#if BUILDING_GCC_MAJOR >= 14
  return global_dc->get_file_cache().get_source_line(file, line);
#else
  return location_get_source_line(file, line);
#endif
}

/* For C, which has had "enum e : int" since GCC 13. */
static inline bool has_fixed_underlying_type(tree enumeration)
{
  return BUILDING_GCC_MAJOR >= 13 && TYPE_LANG_FLAG_5(enumeration);
}

/* C_IS_RESERVED_WORD, whose header only the C front end can include. */
static inline bool is_c_keyword(tree name)
{
  return TREE_LANG_FLAG_0(name);
}

#if BUILDING_GCC_MAJOR < 15
#define ASM_BASIC_P ASM_INPUT_P
#endif

#if BUILDING_GCC_MAJOR >= 16
#define cpp_get_path _cpp_get_file_path
#endif

/* Until GCC 12, only the whole pass could be turned off. */
#if BUILDING_GCC_MAJOR < 12
#define flag_move_loop_stores flag_tree_loop_im
#endif

#if BUILDING_GCC_MAJOR < 10
#define note_pattern_stores note_stores
#endif

/* GCC 10 put the description of an argument into one structure. */
#if BUILDING_GCC_MAJOR < 10
#define LAST_NAMED_PARAMETERS machine_mode mode, tree type
#define ARGUMENT_PARAMETERS(tree_type) machine_mode mode, tree_type type, bool
#define NAMED_ARGUMENT mode, type, true
#else
#define LAST_NAMED_PARAMETERS const function_arg_info &argument
#define ARGUMENT_PARAMETERS(tree_type) LAST_NAMED_PARAMETERS
#define NAMED_ARGUMENT function_arg_info(argument.type, argument.mode, true)
#endif

/* GCC 11 added a parameter to the hook function_rodata_section. */
#if BUILDING_GCC_MAJOR >= 11
#define RELOCATABLE_PARAMETER , bool relocatable
#define RELOCATABLE_ARGUMENT , relocatable
#else
#define RELOCATABLE_PARAMETER
#define RELOCATABLE_ARGUMENT
#endif

#if BUILDING_GCC_MAJOR < 11
#define SECTION_RETAIN 0
#define SPCT_FLAG_ALL 2
#endif

#endif
