# SPDX-License-Identifier: GPL-3.0-or-later
# Small programs in C and in Renesas assembly, for the checks of the link.

source $srcdir/ccrh.link/helpers.tcl
load_lib as-files.exp
load_lib stack-use.exp

proc renesas {object text args} {
    write-file [file rootname $object].asm $text\n
    lassign [as-command [file rootname $object].asm -o $object {*}$args] status output
    if {$status != 0} {error $output}
    return $object
}

# The simulator's exit, without the C library's stack.
set quiet_exit {
    void exit(int status)
    {
        register int call __asm__("r6") = 1, value __asm__("r7") = status;
        for (;;) __asm__ volatile("trap 31" : : "r"(call), "r"(value));
    }
}

# Reads the word at sp, so that the simulator's trace shows how deep the stack is.
set touch {#define TOUCH() __asm__ volatile("ld.w 0[sp], r1" : : : "r1", "memory")}

proc measured-depth {{image out.abs}} {
    set symbols [linked-symbols $image]
    set bottom [dict get $symbols __s.stack.bss]
    set top [expr {[dict get $symbols __e.stack.bss] & ~7}]
    return [high-water [accessed-addresses $image] $bottom [expr {$top - $bottom}]]
}
