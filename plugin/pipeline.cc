/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Every event that the plugin listens to and every pass that it adds, in the order in which they
   run. Each stage says what holds after it. lto1 has no front end, and starts at stage 3 with the
   marks that the objects hold. */
#include "pipeline.h"

#include "addressing/access-emit.h"
#include "addressing/access-fold.h"
#include "addressing/addressing.h"
#include "addressing/halfword-bits.h"
#include "addressing/linker-names.h"
#include "addressing/moving-initialisers.h"
#include "addressing/pc-relative.h"
#include "addressing/placed-address.h"
#include "addressing/relative-calls.h"
#include "compact/bases.h"
#include "compact/compact.h"
#include "compact/displacements.h"
#include "compact/comparisons.h"
#include "compact/ep-use.h"
#include "compact/frames.h"
#include "compact/known-bits.h"
#include "compact/switches.h"
#include "compact/tail-calls.h"
#include "compact/used-bits.h"
#include "dialect/abi.h"
#include "dialect/bit-stores.h"
#include "dialect/fpu.h"
#include "dialect/half-precision.h"
#include "dialect/inline-definitions.h"
#include "dialect/lenient-c.h"
#include "dialect/literal-values.h"
#include "dialect/optimiser-flags.h"
#include "dialect/signed-enums.h"
#include "dialect/software-double.h"
#include "dialect/volatile-bit-fields.h"
#include "dialect/volatile-loops.h"
#include "dialect/volatile-variables.h"
#include "functions/alignment.h"
#include "functions/block-interrupt.h"
#include "functions/changed-registers.h"
#include "functions/function-edges.h"
#include "functions/function-notes.h"
#include "functions/function-pragmas.h"
#include "functions/handler-frame.h"
#include "functions/handlers.h"
#include "functions/inline-requests.h"
#include "functions/stack-guard.h"
#include "inline-asm/body-reader.h"
#include "inline-asm/inline-asm.h"
#include "inline-asm/out-of-line-copy.h"
#include "inline-asm/renesas-statements.h"
#include "internals/failed-pastes.h"
#include "internals/switch-tables.h"
#include "preprocess/declared-intrinsics.h"
#include "preprocess/library-headers.h"
#include "preprocess/macros.h"
#include "preprocess/pragma-reader.h"
#include "preprocess/precompiled-headers.h"
#include "preprocess/standard.h"
#include "preprocess/wide-comments.h"
#include "preprocess/windows-includes.h"
#include "rh850/stack-usage.h"
#include "rh850/unwind.h"
#include "schedule.h"
#include "sections/code-options.h"
#include "sections/constants.h"
#include "sections/coverage.h"
#include "sections/inlining-barrier.h"
#include "sections/literals.h"
#include "sections/object-note.h"
#include "sections/pmodule-checks.h"
#include "sections/pragma-states.h"
#include "sections/section-choice.h"
#include "sections/section-output.h"
#include "support/attributes.h"
#include "support/watched-names.h"
#include "types/bit-order.h"
#include "types/left-bit-fields.h"
#include "types/packing.h"
#include "types/register-groups.h"

#if CCRH_RH850
/* GCC searches all its passes to place a new one, so one that no option calls for is left out.
   lto1 cannot tell in advance, since each function brings its own options. */
static void add_optional_pass(bool is_called_for, const char *before, opt_pass_type type,
                              const char *name, pass_body *body, pass_gate *gate)
{
  if (is_called_for || running_in_lto1())
    add_pass_before(before, type, name, body, gate);
}

static bool is_single_fpu_chosen()
{
  return ccrh_cpus[ccrh_opts.cpu].fpu == CCRH_SINGLE_FPU;
}
#endif

/* 0. At once. Each part wraps the target hooks that it needs; those are called throughout. */
static void set_up()
{
  set_up_marks();
  set_up_constants();
  set_up_section_output();
  set_up_inlining_barrier();
  set_up_stack_guard();
  set_up_addressing();
  set_up_compact();
  set_up_abi();
  if (in_ccrh_dialect())
    give_optimiser_ccrh_defaults();
#if CCRH_RH850
  switch_missing_fpu_off();
  set_up_compact_frames();
  set_up_handler_frames();
  set_up_linker_names();
  /* The only event that comes before the first pass in each of lto1's modes. */
  if (running_in_lto1())
    on_event(PLUGIN_OVERRIDE_GATE, adopt_marked_abi);
#endif
  on_event(PLUGIN_ATTRIBUTES, register_private_attributes);
}

/* 1. The preprocessor. Each pragma that it has read is parsed, and kept with its location. */
static void preprocess()
{
  if (CCRH_RH850 && (ccrh_opts.conditions & CCRH_OWN_ABI)) {
    add_library_headers();
    on_event(PLUGIN_PRAGMAS, hide_newlib_headers);
  }
  watch_section_pragmas();
  watch_function_pragmas();
  watch_register_group_pragmas();
  on_event(PLUGIN_PRAGMAS, let_asm_bodies_through_preprocessing);
  on_event(PLUGIN_PRAGMAS, watch_bit_order_pragmas);
  on_event(PLUGIN_PRAGMAS, watch_pack_pragmas);
  if (ccrh_opts.predefine || in_ccrh_dialect())
    on_event(PLUGIN_PRAGMAS, accept_windows_includes);
  if (in_ccrh_dialect())
    on_event(PLUGIN_PRAGMAS, accept_declared_intrinsics);
  if (in_ccrh_dialect() && !compiling_cxx())
    on_event(PLUGIN_PRAGMAS, respell_literals);
  if (in_ccrh_dialect())
    on_event(PLUGIN_PRAGMAS, allow_failed_pastes);
  on_event(PLUGIN_PRAGMAS, watch_wide_comments);
  on_event(PLUGIN_PRAGMAS, refuse_precompiled_headers);
  on_event(PLUGIN_PRAGMAS, start_reading_pragmas);
  on_event(PLUGIN_INCLUDE_FILE, define_macros_after_gcc);
}

/* Part of stage 2, for C in CC-RH's dialect. */
static void parse_ccrh_dialect()
{
  accept_lenient_c();
  on_event(PLUGIN_PRAGMAS, make_enums_signed);
  on_event(PLUGIN_FINISH_DECL, note_own_fp16);
  on_end_of_parse(explain_missing_fp16);
  if (!is_c90_by_default())
    return;
  on_event(PLUGIN_FINISH_DECL, restore_quoted_constants);
  on_event(PLUGIN_PRE_GENERICIZE, restore_quoted_constants);
  on_end_of_parse(define_inline_functions);
  on_event(PLUGIN_ALL_IPA_PASSES_START, hold_inline_functions);
  on_event(PLUGIN_EARLY_GIMPLE_PASSES_START, release_inline_functions);
}

/* 2. The parser. Afterwards each declaration knows the pragmas over it, each structure has its
   final layout, and the string literals of C are variables with a section. */
static void parse()
{
  bool is_c = !compiling_cxx();
  set_up_coverage();
  if (is_c && in_ccrh_dialect())
    parse_ccrh_dialect();
  on_event(PLUGIN_FINISH_TYPE, finish_packed_type);

  /* After each declaration. The checks need the initialiser before its literals are replaced. */
  on_event(PLUGIN_FINISH_DECL, note_declared_name);
  if (ccrh_opts.multi_level)
    on_event(PLUGIN_FINISH_DECL, check_cores_in_initialiser);
  if (is_c)
    on_event(PLUGIN_FINISH_DECL, place_literals_of_variable);
  on_event(PLUGIN_FINISH_DECL, cover_finished_declaration);
  if (ccrh_opts.all_volatile)
    on_event(PLUGIN_FINISH_DECL, make_variable_volatile);

  /* Before a function's body. */
  on_event(PLUGIN_START_PARSE_FUNCTION, start_asm_function);
  on_event(PLUGIN_START_PARSE_FUNCTION, cover_function_definition);

  /* With the body as the front end's tree. */
  if (ccrh_opts.renesas_asm)
    on_event(PLUGIN_PRE_GENERICIZE, read_renesas_statements);
  on_event(PLUGIN_PRE_GENERICIZE, mark_stack_guard);
  on_event(PLUGIN_PRE_GENERICIZE, align_function_entry);
  on_event(PLUGIN_PRE_GENERICIZE, define_handler);
  on_event(PLUGIN_PRE_GENERICIZE, forbid_inlining);
#if CCRH_RH850
  on_event(PLUGIN_PRE_GENERICIZE, mark_interrupt_blocking);
#endif
  if (ccrh_opts.all_volatile)
    on_event(PLUGIN_PRE_GENERICIZE, make_array_accesses_volatile);
  if (ccrh_opts.multi_level)
    on_event(PLUGIN_PRE_GENERICIZE, check_cores_in_function);
  if (is_c)
    on_event(PLUGIN_PRE_GENERICIZE, place_literals_of_function);

  /* After the body. */
  on_event(PLUGIN_FINISH_PARSE_FUNCTION, note_declared_name);
  on_event(PLUGIN_FINISH_PARSE_FUNCTION, finish_asm_function);
  on_event(PLUGIN_FINISH_PARSE_FUNCTION, record_function_order);

  /* After the whole file. Only now has the parser caught up with every pragma. */
  on_end_of_parse(check_changes_of_core);
  on_end_of_parse(is_c ? place_remaining_c_literals : place_cxx_literals);
  on_end_of_parse(end_packing_by_option);
  on_end_of_parse(sort_mirrored_fields);
  on_end_of_parse(check_named_functions);
  if (ccrh_opts.renesas_asm)
    on_end_of_parse(refuse_outer_statements);
}

static unsigned apply_function_pragmas(function *fun)
{
  suggest_inlining(fun->decl);
  if (CCRH_RH850)
    refuse_calls_of_handlers(fun->decl);
  lower_asm_functions(fun->decl);
  return 0;
}

/* 3. Lowering, while each function still has its scopes and the call graph has no edges.
   Afterwards inline_asm bodies are asm statements, no volatile bit-field is left, and the constants
   that the gimplifier made have sections. */
static void lower()
{
#if CCRH_RH850
  if (ccrh_opts.pic || ccrh_opts.pid)
    keep_addresses_out_of_images();
#endif
  add_pass_before("lower", GIMPLE_PASS, "ccrh-functions", apply_function_pragmas,
                  has_function_pragmas);
  if (ccrh_opts.renesas_asm)
    add_pass_before("lower", GIMPLE_PASS, "ccrh-asm", lower_renesas_statements);
  if (in_ccrh_dialect())
    add_pass_before("lower", GIMPLE_PASS, "ccrh-bit-fields", spell_out_volatile_bit_fields,
                    has_strict_bit_fields);
  add_pass_before("*build_cgraph_edges", GIMPLE_PASS, "ccrh-constants", replace_constants,
                  must_place_constants_early);
}

/* 4. Before the optimiser. Afterwards every object has its section as a mark, and nothing needs
   the pragmas or the options any more. LTO stores the program in this state. */
static void decide()
{
  on_event(PLUGIN_ALL_IPA_PASSES_START, write_object_note);
#if CCRH_RH850
  if (running_in_lto1())
    on_event(PLUGIN_ALL_IPA_PASSES_START, switch_missing_fpu_off_in_lto1);
#endif
  if (running_in_lto1())
    return;
  on_event(PLUGIN_ALL_IPA_PASSES_START, choose_sections);
  on_event(PLUGIN_ALL_IPA_PASSES_START, mark_code_options);
#if CCRH_RH850
  on_event(PLUGIN_ALL_IPA_PASSES_START, mark_abi);
  if (ccrh_opts.pic || ccrh_opts.pid) {
    on_event(PLUGIN_ALL_IPA_PASSES_START, refuse_moving_initialisers);
    add_pass_before("switchconv", GIMPLE_PASS, "ccrh-tables", forbid_address_tables);
    add_pass_after("switchconv", GIMPLE_PASS, "ccrh-tables-end", allow_address_tables);
  }
#endif
}

/* 5. The optimiser, for each function. Afterwards clones are in the section of their origin, and
   the strings and tables that the optimiser made have sections too. */
static void optimise()
{
  on_event(PLUGIN_ALL_IPA_PASSES_END, assign_variable_sections);
  on_event(PLUGIN_ALL_PASSES_START, assign_function_section);
  on_event(PLUGIN_ALL_PASSES_START, choose_image_section);
#if CCRH_RH850
  on_event(PLUGIN_ALL_PASSES_START, suspend_callt_for_edges);
  on_event(PLUGIN_ALL_PASSES_START, tune_back_end);
  on_event(PLUGIN_ALL_PASSES_START, keep_stores_in_volatile_loops);
  on_event(PLUGIN_ALL_PASSES_END, release_stores_in_loops);
  if (running_in_lto1())
    on_event(PLUGIN_ALL_PASSES_START, check_addressing_of_function);
  add_optional_pass(is_single_fpu_chosen(), "optimized", GIMPLE_PASS, "ccrh-double",
                    compute_double_in_software, has_single_precision_fpu);
#endif
  add_pass_before("optimized", GIMPLE_PASS, "ccrh-late-constants", replace_constants,
                  may_have_placed_constants);
  add_pass_after("optimized", GIMPLE_PASS, "ccrh-guard", override_stack_guard,
                 overrides_stack_guard);
#if CCRH_RH850
  add_pass_after("optimized", GIMPLE_PASS, "ccrh-written", collect_written_calls, may_need_notes);
#endif
  add_pass_after("expand", RTL_PASS, "ccrh-guard-end", restore_stack_guard, overrides_stack_guard);
#if CCRH_RH850
  add_pass_after("expand", RTL_PASS, "ccrh-notes", write_function_notes, may_need_notes);
#endif
}

/* 6. Instructions. */
static void generate_code()
{
#if CCRH_RH850
  bool compact = ccrh_opts.compact, short_access = context_of_options().short_access;
  bool relative_calls = compact || in_ccrh_dialect() || ccrh_opts.far_calls != CCRH_UNSAID;

  /* While the back end's jump through a table is still as it wrote it. */
  add_optional_pass(compact, "vregs", RTL_PASS, "ccrh-switch", introduce_switches, may_use_switch);

  /* After combine, before the scheduler and the register allocator. Afterwards every instruction
     says which flags it changes, and a call or an access holds the address of its function or
     variable itself. */
  add_pass_before("split1", RTL_PASS, "ccrh-bits", use_byte_patterns_for_bits,
                  may_have_halfword_bits);
  add_optional_pass(in_ccrh_dialect(), "split1", RTL_PASS, "ccrh-bit-stores", recognise_bit_stores,
                    may_have_bit_stores);
  add_optional_pass(relative_calls, "split1", RTL_PASS, "ccrh-calls", make_calls_relative,
                    has_relative_calls);
  add_optional_pass(short_access, "split1", RTL_PASS, "ccrh-fold", fold_accesses,
                    uses_short_access);
  add_optional_pass(compact, "split1", RTL_PASS, "ccrh-bases", share_bases, is_compact);
  add_optional_pass(compact, "split1", RTL_PASS, "ccrh-before-ep", prepare_for_ep, may_use_ep);

  /* The allocator has made its last address, and no comparison is split from its branch yet, so
     the flags are free. Afterwards no address of moving code is absolute. */
  add_optional_pass(ccrh_opts.pic, "split2", RTL_PASS, "ccrh-pic", compute_addresses_from_pc,
                    is_position_independent);

  /* Before the last of GCC's own passes that remove copies and dead code. */
  add_optional_pass(compact, "cprop_hardreg", RTL_PASS, "ccrh-known", use_known_bits,
                    may_rework_registers);
  add_optional_pass(compact, "cprop_hardreg", RTL_PASS, "ccrh-used", spare_unused_bits,
                    may_rework_registers);

  /* After the scheduler, and before GCC finds out where the variables are for the debugger. */
  add_optional_pass(compact, "alignments", RTL_PASS, "ccrh-tails", find_tail_calls,
                    may_have_tail_calls);
  add_optional_pass(compact, "alignments", RTL_PASS, "ccrh-offsets", absorb_offsets,
                    may_rework_registers);
  add_optional_pass(compact, "alignments", RTL_PASS, "ccrh-compare", shorten_comparisons,
                    may_rework_registers);
  add_optional_pass(compact, "alignments", RTL_PASS, "ccrh-ep", use_ep, may_use_ep);
  add_optional_pass(compact, "alignments", RTL_PASS, "ccrh-halves", shorten_bases,
                    may_rework_registers);
#endif

  /* The blocks are in their final order. */
  add_pass_after("*free_cfg", RTL_PASS, "ccrh-align", pad_labels, has_aligned_labels);

#if CCRH_RH850
  /* Last before branches are sized, when no pass can move an instruction or bring in a register.
     Afterwards the instructions are the ones that will be printed. */
  add_optional_pass(is_single_fpu_chosen(), "shorten", RTL_PASS, "ccrh-fpu",
                    refuse_double_instructions, has_single_precision_fpu);
  add_optional_pass(short_access, "shorten", RTL_PASS, "ccrh-emit", emit_accesses,
                    uses_short_access);
  add_pass_before("shorten", RTL_PASS, "ccrh-unwind", describe_frame, needs_unwind_data);
  add_optional_pass(compact, "shorten", RTL_PASS, "ccrh-returns", complete_returns,
                    has_incomplete_returns);
  add_optional_pass(compact, "shorten", RTL_PASS, "ccrh-changed", record_changed_registers,
                    is_compact);
  add_pass_before("shorten", RTL_PASS, "ccrh-block", block_interrupts, blocks_interrupts);
  add_pass_before("shorten", RTL_PASS, "ccrh-handler", build_handler_frame, is_handler);
  add_optional_pass(relative_calls, "shorten", RTL_PASS, "ccrh-far-calls", emit_far_calls,
                    has_relative_calls);
  add_pass_before("shorten", RTL_PASS, "ccrh-copy", strip_frame_of_asm_copy, is_asm_copy);
  add_optional_pass(compact, "shorten", RTL_PASS, "ccrh-jumps", emit_tail_calls,
                    may_have_tail_calls);
  add_optional_pass(compact, "shorten", RTL_PASS, "ccrh-sld", allow_short_forms, may_use_ep);
  add_pass_before("shorten", RTL_PASS, "ccrh-stack", report_stack_usage,
                  has_postponed_stack_report);
  add_optional_pass(compact, "shorten", RTL_PASS, "ccrh-cases", size_switch_tables, may_use_switch);

  /* Nothing looks at the instructions again. */
  add_optional_pass(compact, "final", RTL_PASS, "ccrh-case-text", emit_switch_tables,
                    may_use_switch);
  on_event(PLUGIN_ALL_PASSES_END, untune_back_end);
  on_event(PLUGIN_ALL_PASSES_END, resume_callt);
#endif
}

void build_pipeline()
{
  set_up();
  if (!running_in_lto1()) {
    preprocess();
    parse();
  }
  lower();
  decide();
  optimise();
  generate_code();
}
