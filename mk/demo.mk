# SPDX-License-Identifier: GPL-3.0-or-later

.PHONY: demo

demo: ## compile an example, and show where each symbol went and why
	@echo 'Building the plugin for $(TARGET_CC) ...'
	@$(MAKE) -s -j$$(nproc) plugin
	@scripts/show-placement $(TARGET_CC) -fplugin=$(PLUGIN) -c examples/demo/engine.c -o $(PLUGIN_DIR)/demo.o
