/* SPDX-License-Identifier: 0BSD */
/* The build's own start-up code, which knows nothing of the plugin. */
#include <stdlib.h>
#include <string.h>

extern char data_image[], data_start[], bss_start[], bss_end[];
int main(void);

__asm__(".text\n"
        ".global _reset\n"
        "_reset: mov hilo(_stack_top), sp\n"
        "        mov hilo(__gp), gp\n"
        "        jr _start_c\n");

void start_c(void)
{
  memcpy(data_start, data_image, (size_t)(bss_start - data_start));
  memset(bss_start, 0, (size_t)(bss_end - bss_start));
  exit(main());
}
