/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The entry point: the compiler's version, the options, and then the pipeline. */
#include "support/compilation.h"
#include "plugin-version.h"

#include "base/version.h"
#include "pipeline.h"
#include "support/diagnostics.h"

extern "C" {
#include "base/gcc_configuration.h"
}

#define EXPORTED __attribute__((visibility("default")))

EXPORTED int plugin_is_GPL_compatible;

static char *describe(const plugin_gcc_version *compiler)
{
  const char *target = strstr(compiler->configuration_arguments, "--target=");
  target = target ? target + strlen("--target=") : "its host";
  return xasprintf("GCC %s (%s) for %.*s", compiler->basever, compiler->datestamp,
                   (int)strcspn(target + 4, " ") + 4, target);
}

static bool is_right_compiler(plugin_gcc_version *running)
{
  plugin_gcc_version expected = gcc_version;
  if (ccrh_is_same_configuration(running->configuration_arguments,
                                 expected.configuration_arguments))
    expected.configuration_arguments = running->configuration_arguments;
  if (plugin_default_version_check(running, &expected))
    return true;
  char *built = describe(&gcc_version), *loaded = describe(running);
  error("the ccrh plugin was built for %s, but is loaded into %s%s; rebuild it with "
        "%<make TARGET_CC=%> and this compiler",
        built, strcmp(built, loaded) == 0 ? "another build of " : "", loaded);
  return false;
}

static bool read_options()
{
  ccrh_problem problem;
  bool valid = true;
  size_t name_length = strlen(ccrh_plugin_name);
  /* The arguments that GCC hands to a plugin lose a character for each extra "=". */
  for (unsigned i = 0; i < save_decoded_options_count; i++) {
    const char *text = save_decoded_options[i].arg;
    if (save_decoded_options[i].opt_index == OPT_fplugin_arg_ &&
        strncmp(text, ccrh_plugin_name, name_length) == 0 && text[name_length] == '-' &&
        !ccrh_parse_option(&ccrh_opts, text + name_length + 1, &problem)) {
      report_error(UNKNOWN_LOCATION, &problem);
      valid = false;
    }
  }
  if (valid && !ccrh_finish_options(&ccrh_opts, &problem)) {
    report_error(UNKNOWN_LOCATION, &problem);
    valid = false;
  }
  return valid;
}

static void print_help()
{
  printf("Options of the ccrh plugin, each written -fplugin-arg-%s-OPTION:\n", ccrh_plugin_name);
  for (size_t i = 0; const ccrh_option_help *option = ccrh_describe_option(i); i++)
    printf("  %s%s\n      %s\n", option->name, option->values, option->meaning);
}

EXPORTED int plugin_init(plugin_name_args *plugin, plugin_gcc_version *running)
{
  if (!is_right_compiler(running))
    return 1;
  ccrh_plugin_name = plugin->base_name;
  ccrh_plugin_path = plugin->full_name;
  send_library_messages_to_gcc();
  static plugin_info info = {CCRH_VERSION, "Renesas CC-RH pragmas; see -fplugin-arg-ccrh-help"};
  register_callback(ccrh_plugin_name, PLUGIN_INFO, NULL, &info);

  /* GCC stops by itself after an error, and without adding one of its own. */
  if (!read_options())
    return 0;
  if (ccrh_opts.version)
    printf("ccrh %s for %s\n", CCRH_VERSION, describe(&gcc_version));
  if (ccrh_opts.help)
    print_help();
  if (!running_in_lto1() && !lang_GNU_C() && !lang_GNU_CXX()) {
    error("the ccrh plugin supports C and C++, not %s", lang_hooks.name);
    return 0;
  }
  ccrh_opts.writable_constants = flag_pic;

  build_pipeline();
  return 0;
}
