# SPDX-License-Identifier: GPL-3.0-or-later
# Small objects with sections of known sizes, and questions about the image made of them.

load_lib link.exp

proc assemble {object text} {
    write-file source.s $text\n
    lassign [plain-cc -c source.s -o $object] status output
    if {$status != 0} {error $output}
    return $object
}

# SECTIONS is a list of names and sizes. The name tells the kind.
proc sized-object {object sections} {
    foreach {name size} $sections {
        switch -glob -- $name {
            *bss* - B {set flags {"aw",@nobits}}
            *text* - RESET - P {set flags {"ax",@progbits}}
            *const* - .rodata* - C {set flags {"a",@progbits}}
            default {set flags {"aw",@progbits}}
        }
        append text ".section \"$name\",$flags\n.skip $size\n"
    }
    return [assemble $object $text]
}

proc compile {object options text args} {
    write-file [file rootname $object].c $text\n
    lassign [ccrh-cc $options -O2 {*}$args -c [file rootname $object].c -o $object] status output
    if {$status != 0} {error $output}
    return $object
}

proc archive {name args} {
    file delete $name
    ccrh-binutil ar rcs $name {*}$args
    return $name
}

proc link {args} {
    return [ccrh-link {*}$args -output=out.abs]
}

proc size {args} {
    return [ccrh-exec $::ccrh_bin/ccrh-size {*}$args]
}

# EXPECTED is a list of symbols and hexadecimal values.
proc check-symbols {name expected {image out.abs}} {
    set values [expr {[file exists $image] ? [linked-symbols $image] : {}}]
    set actual {}
    foreach {symbol -} $expected {
        lappend actual $symbol [expr {[dict exists $values $symbol]
                                      ? [format %x [dict get $values $symbol]] : "undefined"}]
    }
    check-equal $name $actual [list {*}$expected]
}

# Links without a message, to the addresses EXPECTED; and so does GCC alone with the --script.
proc check-layout {name arguments expected} {
    check-succeeds "$name: links" [link {*}$arguments]
    check-symbols "$name: addresses" $expected
    file delete alone.abs
    ccrh-link {*}$arguments --script alone.ld
    plain-cc -nostdlib -T alone.ld {*}[lsearch -all -inline -glob $arguments *.\[oa\]] -o alone.abs
    check-symbols "$name: addresses under --script" $expected alone.abs
}

# A refusal also takes away the image of the link before.
proc check-link-refused {name arguments pattern} {
    write-file out.abs stale
    check-refused $name [link {*}$arguments] $pattern
    check-equal "$name: no image is left" [glob -nocomplain out.abs*] {}
}

# Links with the start-up code and the standard layout unless ARGS has one, and runs from dirty RAM.
proc check-program {name objects args} {
    if {[lsearch -glob $args -start=*] < 0} {lappend args {*}$::ccrh_link_layout}
    if {[check-succeeds "$name: links" [link {*}$objects --startup {*}$args]]} {
        check-succeeds "$name: runs" [ccrh-run-dirty out.abs]
    }
}
