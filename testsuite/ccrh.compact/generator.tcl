# SPDX-License-Identifier: GPL-3.0-or-later
# Seeded random programs in the style of drivers: I/O registers with bit-fields at constant addresses,
# structures behind pointers, narrow arguments, switches and calls in last place. They have no undefined
# behaviour under -fwrapv, and C fixes the order of all their volatile accesses. Their last one writes a
# checksum of the variables.

load_lib random-program.exp

namespace eval random_driver {
    namespace import ::random_program::below ::random_program::pick
    variable types {u8 s8 u16 s16 u32 s32}

    # Within 16 bits of r0, within 23, beyond both, and across the edge of a movhi.
    variable units {NEAR 0xffff8100 NEAR2 0xffffe000 MID 0xffe00400 MID2 0xffe00500 EDGE 0xffe07f80 FAR 0xfec00040}
    variable prelude {
        typedef unsigned char u8; typedef signed char s8; typedef unsigned short u16;
        typedef short s16; typedef unsigned u32; typedef int s32;
        union byte { u8 all; struct { u8 on : 1, mode : 2, : 3, done : 1, top : 1; } bit; };
        union half { u16 all; struct { u16 on : 1, mode : 5, : 3, done : 1, top : 6; } bit; };
        union word { u32 all; struct { u32 on : 1, mode : 11, : 8, done : 1, top : 11; } bit; };
        struct unit { union byte b; s8 sb; union half h; s16 sh; u16 uh; union word w; u8 bytes[20];
                      u32 words[70]; u16 halves[4]; union byte last; };
        struct state { u8 b; s8 sb; u16 h; s32 w; s16 sh; u8 bytes[22]; u16 halves[8]; u32 words[60];
                       struct { u32 on : 1; s32 mode : 5; u32 top : 17; } bit; float f; struct state *next; };
        u32 mix(u32 sum, u32 value);
        void touch(struct state *state);
        extern u32 total;
    }
    variable helpers {
        u32 total;
        u32 mix(u32 sum, u32 value) { return (sum << 5 | sum >> 27) * 9 ^ value; }
        void touch(struct state *state) { total = mix(total, state->w += state->b); }
    }

    proc number {} {
        string cat [pick [list [below 16] [below 300] [below 70000] [below 4294967296] [expr {1 << [below 32]}] \
                              [pick {127 128 255 256 32767 32768 32769 65535 65536 4294934528 4294967295}]]] \
            [pick {u u {}}]
    }

    proc index {count} {
        if {[below 4]} {return [below $count]}
        return "(u32)[pick {a b c}] % $count"
    }

    proc register {} {
        variable favourite
        variable units
        set unit [expr {[below 3] ? $favourite : [pick [concat [dict keys $units] (*io)]]}]
        set union [pick {b h w last}]
        return $unit.[pick [list $union.all $union.all $union.bit.[pick {on mode done top}] $union.bit.on sb sh uh \
                                "bytes\[[index 20]\]" "words\[[index [pick {8 70}]]\]" "halves\[[index 4]\]"]]
    }

    proc memory {} {
        variable owners
        if {[below 5] == 0} {return [pick [list g[below 6] "table\[[index 9]\]"]]}
        return [pick $owners][pick [list b sb h w sh bit.[pick {on mode top}] "bytes\[[index 22]\]" \
                                        "halves\[[index 8]\]" "words\[[index [pick {4 60}]]\]"]]
    }

    proc value {depth} {
        variable types
        if {$depth == 0 || [below 4] == 0} {return [pick [list a b c [number] [memory] [memory]]]}
        set left [value [incr depth -1]]
        switch [below 10] {
            0 {return "($left >> [below 32])"}
            1 {return "((u32)$left << [pick [list [below 32] {(c & 31)}]])"}
            2 {return "([condition $left] ? [value $depth] : [value 0])"}
            3 {return "([pick $types])$left"}
            4 {return "([pick {~ - !}]$left)"}
            5 {return "($left [pick {/ %}] [expr {2 + [below 300]}])"}
            default {return "($left [pick {+ - * & & | ^}] [value $depth])"}
        }
    }

    proc condition {left} {
        switch [below 4] {
            0 {return "[pick {! {}}]($left & 1u << [below [pick {8 32}]])"}
            1 {return "($left [pick {+ - & | ^}] [value 0]) [pick {< <= > >= == !=}] 0"}
            default {return "$left [pick {< <= > >= == !=}] [pick [list [number] [number] [value 0]]]"}
        }
    }

    # At most one register, so that the order of the reads is fixed.
    proc operand {} {expr {[below 3] ? [value 2] : [pick [list [register] "([register] [pick {& | +}] [value 1])"]]}}

    proc call {} {
        variable callees
        if {![llength $callees]} {return "touch(p)"}
        lassign [pick $callees] name extra
        if {[below 5] == 0} {set name pointer_to_$name}
        return "${name}([join [list [pick {p p->next &second}] [value 1] [value 0] {*}[lrepeat $extra [value 0]]] {, }])"
    }

    proc block {depth count} {
        return "{\n[join [lmap - [lrepeat $count -] {statement $depth}] \n]\n}"
    }

    proc cases {depth} {
        set first [pick {0 0 1 20 -3}]
        set count [expr {4 + [below 8]}]
        set text "switch ((s32)((u32)[operand] % [expr {$count + 2}]) + $first) \{\n"
        for {set i 0} {$i < $count} {incr i} {
            if {[below 6]} {append text "case $first + $i: [statement $depth] [pick {break; break; break; {}}]\n"}
        }
        return "${text}default: [statement 0]\n\}"
    }

    proc statement {depth} {
        variable may_call
        variable leave
        set inner [expr {$depth - 1}]
        switch [below [expr {$depth ? 18 : 12}]] {
            0 - 1 {return "[pick {a b c}] = [operand];"}
            2 - 3 {return "[register] = [pick [list 0 1 [number] [value 1]]];"}
            4 {return "[register] [pick {|= &= ^= +=}] [pick [list [number] [value 0]]];"}
            5 {return "(void)[register];"}
            6 {return "[memory] [pick {|= &= ^= += -=}] [operand];"}
            7 {if {$may_call} {return "[call];"}}
            8 {return "p->f = p->next->f + (s16)[value 0];"}
            9 {if {[below 3] == 0} {return "p = p->next;"}}
            12 - 13 {return "if ([condition [operand]]) [block $inner [pick {1 4}]] else [block $inner 1]"}
            14 {return "for (u8 i = (u32)b % 4; i; i--) { c += i; [block $inner 3] }"}
            15 {return [cases 0]}
            16 {return "if ([condition [operand]]) { $leave }"}
            17 {return [block 0 6]}
        }
        return "[memory] = [operand];"
    }

    proc function {name} {
        variable types
        variable units
        variable callees
        variable favourite [pick [concat [dict keys $units] (*io)]]
        variable may_call [expr {[below 2]}]
        variable owners [pick {p-> {p-> p-> first.} {first. second.} {p-> p->next-> local.}}]
        set result [pick [concat void void $types]]
        set extra [pick {0 0 0 1 3}]
        set ends_with_call [expr {[below 3] == 0}]
        variable leave "total ^= c; "
        if {$ends_with_call} {append leave "[call]; "}
        append leave [expr {$result eq "void" ? "return;" : "return a ^ b;"}]
        set parameters [list "struct state *p" "[pick $types] a" "[pick $types] b"]
        set start 5
        for {set i 0} {$i < $extra} {incr i} {
            lappend parameters "[pick $types] x$i"
            append start " + x$i"
        }
        set text "[pick {static {}}] __attribute__((noinline)) $result ${name}([join $parameters {, }]) \{\n"
        append text "[pick $types] c = $start;\n"
        if {"local." in $owners} {append text "struct state local = *p;\n"}
        append text "[block [pick {1 2}] [pick {1 3 6}]]\n"
        if {"local." in $owners} {append text "touch(&local);\n"}
        lappend callees [list $name $extra]
        return "$text$leave\n\}\n__typeof__($name) *volatile pointer_to_$name;\n"
    }

    # Returns the texts of two files.
    proc generate {seed} {
        variable prelude
        variable helpers
        variable types
        variable units
        variable callees {}
        expr {srand($seed) + rand() + rand()}
        set own "$prelude\nstatic struct state first; struct state second; volatile struct unit *io;\n"
        dict for {name address} $units {append own "#define $name (*(volatile struct unit *)$address)\n"}
        for {set i 0} {$i < 6} {incr i} {append own "[pick {static {}}] [pick $types] g$i[pick {{} { = 7}}];\n"}
        append own "[pick $types] table\[9\] = {1, -2, 3};\n"
        foreach name {f g h k m} {append own [function $name]}
        append own "int main(void) \{\nfirst.next = &second; second.next = &first; io = &[pick [dict keys $units]];\n"
        foreach callee $callees {append own "pointer_to_[lindex $callee 0] = [lindex $callee 0];\n"}
        append own "for (u32 n = 0; n < 3; n++) \{\n"
        foreach callee $callees {
            lassign $callee name extra
            set call "${name}([join [list &first total "total >> 9" {*}[lrepeat $extra n]] {, }])"
            append own [expr {[regexp "void $name\\(" $own] ? "$call;\n" : "{ u32 result = $call; total = mix(total, result); }\n"}]
        }
        append own "\}\nfirst.next = second.next = 0;\nfor (u32 i = 0; i < sizeof first; i++)\n"
        append own "total = mix(mix(total, ((u8 *)&first)\[i\]), ((u8 *)&second)\[i\] + table\[i % 9\]);\n"
        append own "FAR.w.all = mix(mix(total, (u32)g0 + g1 + g2), (u32)g3 + g4 + g5);\nreturn 0;\n\}\n"
        return [list $own $prelude$helpers\n]
    }
}
