# SPDX-License-Identifier: GPL-3.0-or-later
# A model of section 9.1 of the CC-RH manual. For a random signature it writes both sides of a call
# in Renesas assembly, and the opposite sides in C. It shares nothing with the plugin.
#
# A value is a dict: its C type, a C expression, and its bytes.

proc pick {items} {lindex $items [expr {int(rand() * [llength $items])}]}
proc random-bytes {count} {lmap - [lrepeat $count x] {expr {int(rand() * 256)}}}
proc bytes-of {format number} {binary scan [binary format $format $number] cu* bytes; set bytes}

# Structures, as an element type, its size and a count. The last three get a register's mode in GCC.
set structures {{char 1 1} {char 1 2} {char 1 3} {char 1 5} {short 2 3} {char 1 9} {int 4 3}
                {char 1 15} {int 4 5} {char 1 23} {int 4 1} {int 4 2} {{long long} 8 1}}

proc declarations {} {
    foreach structure $::structures {
        lassign $structure element size count
        set keyword [expr {$count % 2 ? "struct" : "union"}]
        append text "typedef $keyword { unsigned $element part\[$count\]; } aggregate[incr number];\n"
    }
    return $text
}

proc number-of {bytes} {return 0x[join [lmap byte [lreverse $bytes] {format %02x $byte}] ""]ULL}

proc random-value {double_size} {
    set type [pick {_Bool {signed char} {unsigned char} short {unsigned short} int {void *} {long long}
                    {long long} float double {long double} aggregate aggregate aggregate aggregate}]
    set real [expr {int(rand() * 65536) / 64.0 - 512}]
    switch -glob $type {
        aggregate {
            set index [expr {int(rand() * [llength $::structures])}]
            lassign [lindex $::structures $index] - size count
            set type aggregate[incr index]
            set parts [lmap - [lrepeat $count x] {random-bytes $size}]
            set bytes [concat {*}$parts]
            set source "($type){{[join [lmap part $parts {number-of $part}] ,]}}"
        }
        float - *double {
            set bytes [bytes-of [expr {$type ne "float" && $double_size == 8 ? "q" : "r"}] $real]
            set source ($type)$real
        }
        default {
            set bytes [expr {$type eq "_Bool" ? [pick {0 1}] :
                [random-bytes [switch -glob $type {*char {set - 1} *short {set - 2} *long {set - 8} default {set - 4}}]]}]
            set source ($type)[expr {$type eq "void *" ? "(unsigned)" : ""}][number-of $bytes]
        }
    }
    return [dict create type $type source $source bytes $bytes real $real]
}

proc is-aggregate {value} {string match aggregate* [dict get $value type]}

# The words of VALUE, each as {bits mask}. A narrow scalar is extended; a structure's padding is free.
proc words-of {value} {
    set bytes [dict get $value bytes]
    set is_negative [expr {[dict get $value type] in {{signed char} short} && [lindex $bytes end] > 127}]
    set words {}
    foreach {a b c d} $bytes {
        lassign {0 0 0} bits mask shift
        foreach byte [list $a $b $c $d] {
            if {$byte ne "" || ![is-aggregate $value]} {incr mask [expr {255 << $shift}]}
            if {$byte eq ""} {set byte [expr {[is-aggregate $value] ? 0x5a : $is_negative ? 255 : 0}]}
            incr bits [expr {$byte << $shift}]
            incr shift 8
        }
        lappend words [list $bits $mask]
    }
    return $words
}

# What the callee finds of an argument that has no parameter.
proc promoted {value double_size} {
    if {[dict get $value type] eq "float"} {
        dict set value type double
        if {$double_size == 8} {dict set value bytes [bytes-of q [dict get $value real]]}
    } elseif {[llength [dict get $value bytes]] < 4 && ![is-aggregate $value]} {
        dict set value bytes [bytes-of i [lindex [words-of $value] 0 0]]
        dict set value type int
    }
    return $value
}

proc random-signature {double_size} {
    set named [lmap - [lrepeat [pick {0 1 1 2 2 3 4 5 7}] x] {random-value $double_size}]
    set is_variadic [expr {[llength $named] && rand() < 0.5}]
    set unnamed [lmap - [lrepeat [expr {$is_variadic ? [pick {0 1 2 3 5}] : 0}] x] {random-value $double_size}]
    set received [concat $named [lmap value $unnamed {promoted $value $double_size}]]
    set result [random-value $double_size]
    # The address for a structure that is returned comes first.
    set image [expr {[is-aggregate $result] ? {{0 0}} : {}}]
    foreach value $received {lappend image {*}[words-of $value]}
    return [dict create named $named is_variadic $is_variadic passed [concat $named $unnamed] \
                received $received result $result image $image]
}

proc prototype {name signature} {
    dict with signature {}
    set index -1
    set parameters [lmap value $named {string cat [dict get $value type] " p[incr index]"}]
    if {$is_variadic} {lappend parameters ...}
    return "[dict get $result type] ${name}([expr {[llength $named] ? [join $parameters {, }] : {void}}])"
}

proc spoil {registers} {join [lmap register $registers {string cat "mov 0xdead00$register, r$register\n"}] ""}

# C calls assembly, which leaves the image in "seen", and changes every register that it may.
proc assembly-callee {number signature} {
    dict with signature {}
    set text ".public _callee$number\n_callee$number:\nmov #_seen, r11\n"
    for {set i 0} {$i < [llength $image]} {incr i} {
        if {$i >= 4} {append text "ld.w [expr {4 * ($i - 4)}]\[sp\], r12\n"}
        append text "st.w r[expr {$i < 4 ? 6 + $i : 12}], [expr {4 * $i}]\[r11\]\n"
    }
    set offset -1
    if {[is-aggregate $result]} {
        foreach byte [dict get $result bytes] {append text "mov $byte, r12\nst.b r12, [incr offset]\[r6\]\n"}
    }
    append text [spoil {1 2 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19}]
    set register 9
    if {![is-aggregate $result]} {
        foreach word [words-of $result] {append text "mov [lindex $word 0], r[incr register]\n"}
    }
    return "${text}jmp \[lp\]\n"
}

proc check-words {words} {
    set index -1
    join [lmap word $words {format "  wrong |= (seen\[%d\] ^ %uU) & %uU;\n" [incr index] {*}$word}] ""
}

proc c-caller {number signature} {
    dict with signature {}
    set arguments [join [lmap value $passed {dict get $value source}] ", "]
    # A comparison, so that a narrow result is used as a whole register.
    set compare [expr {[is-aggregate $result] ? "DIFFERS(result, [dict get $result source])"
                                              : "result != [dict get $result source]"}]
    return "[prototype callee$number $signature];\nstatic unsigned calls${number}(void)\n{
  LOAD_MANY;\n  [dict get $result type] result = callee${number}($arguments);
  unsigned wrong = LOST_ANY || $compare;\n[check-words $image]  return wrong;\n}\n"
}

# Assembly calls C, and leaves the result in "seen". It returns what became of the kept registers.
proc assembly-caller {number signature} {
    dict with signature {}
    set kept {20 21 22 23 24 25 26 27 28 29}
    set text ".public _caller$number\n_caller$number:\nprepare 0xfff, 0\naddi -512, sp, sp\n"
    append text [spoil [concat $kept {6 7 8 9 10 11}]]
    set index 0
    foreach word $image {
        append text "mov [lindex $word 0], r[expr {$index < 4 ? 6 + $index : 12}]\n"
        if {$index >= 4} {append text "st.w r12, [expr {4 * ($index - 4)}]\[sp\]\n"}
        incr index
    }
    if {[is-aggregate $result]} {append text "mov #_seen, r6\n"}
    append text "jarl _called$number, lp\n"
    if {![is-aggregate $result]} {append text "st.w r10, #_seen\nst.w r11, #_seen + 4\n"}
    append text "mov 0, r10\n"
    foreach register $kept {append text "xor 0xdead00$register, r$register\nor r$register, r10\n"}
    return "${text}dispose 512, 0xfff, \[lp\]\n"
}

proc c-callee {number signature} {
    dict with signature {}
    set last [expr {[llength $named] - 1}]
    set body [expr {$is_variadic ? "  va_list rest;\n  va_start(rest, p$last);\n" : ""}]
    set index 0
    foreach value $received {
        set type [dict get $value type]
        if {$index > $last} {append body "  $type p$index = va_arg(rest, $type);\n"}
        append body "  misread |= DIFFERS(p$index, [dict get $value source]);\n"
        incr index
    }
    if {$is_variadic} {append body "  va_end(rest);\n"}
    # Unless the callee extends a narrow result, these bits stay above it.
    set stray [expr {[regexp {char|short} [dict get $result type]] ? " + high_bits" : ""}]
    return "__attribute__((used)) [prototype called$number $signature]\n{\n$body  return [dict get $result source]$stray;\n}
unsigned caller${number}(void);\nstatic unsigned is_called${number}(void)\n{
  unsigned wrong = caller${number}();\n[check-words [words-of $result]]  return wrong | misread;\n}\n"
}

# Returns {C assembly}. The program's exit status is 0, or the number of the first wrong signature.
proc random-program {count double_size} {
    set c "#include \"calls.h\"\n[declarations]"
    for {set number 1} {$number <= $count} {incr number} {
        set signature [random-signature $double_size]
        append c [c-caller $number $signature] [c-callee $number $signature]
        append assembly [assembly-callee $number $signature] [assembly-caller $number $signature]
        append main "  if (calls${number}() || is_called${number}())\n    return $number;\n"
    }
    return [list "${c}int main(void)\n{\n$main  return 0;\n}\n" "\$nowarning\n$assembly"]
}
