# SPDX-License-Identifier: GPL-3.0-or-later
# Seeded random source files with pragmas between any two tokens. The model is told what is written.

namespace eval generator {
    variable text
    variable chosen
    variable count
    variable has_pragma_in_list

    proc pick {args} {return [lindex $args [expr {int(rand() * [llength $args])}]]}
    proc chance {percent} {return [expr {rand() * 100 < $percent}]}
    proc fresh {prefix} {variable count; return $prefix[incr count]_}

    # Returns the plugin's options.
    proc choose-options {} {
        variable chosen [dict create ep [chance 60] pic [chance 25] pid [chance 25] cores [chance 40] \
                             stuff [pick {} {} {} {bss data const} bss {data const}] data "" const ""]
        dict set chosen gp [expr {[dict get $chosen pid] || [chance 80]}]
        model::start $chosen
        set options {}
        foreach kind {data const} {
            set allowed [lsearch -all -inline -regexp [model::valid-attributes $kind] {(16|23|zconst)$}]
            if {$allowed eq "" || [chance 75]} continue
            dict set chosen $kind [pick {*}$allowed]
            lappend options Xsection=$kind=[dict get $chosen $kind]
        }
        model::start $chosen
        foreach {key words} {ep Xep=fix pic {pic pirod} pid pid cores Xmulti_level=1} {
            if {[dict get $chosen $key]} {lappend options {*}$words}
        }
        if {![dict get $chosen gp]} {lappend options r4=none}
        if {[dict get $chosen stuff] ne ""} {lappend options stuff=[join [dict get $chosen stuff] ,]}
        return $options
    }

    proc write-pragma {body} {
        variable text
        switch [pick line line line operator macro] {
            line {append text "\n#pragma $body\n"}
            operator {append text "_Pragma(\"[string map {\" \\\"} $body]\")" [pick " " \n]}
            macro {append text "PRAGMA($body)" [pick " " \n]}
        }
    }

    proc section-pragma {} {
        variable text
        if {[chance 10]} {
            append text "\n#include \"memory-map.h\"\n"
            return [model::section mapped]
        }
        set kind [pick text data data const const]
        set attribute [pick {*}[model::valid-attributes $kind]]
        set name [pick a b Can_If 1st 08 x@y .dot a.b]
        set quoted [pick "" " \"$name\"" " \"$name\"" " \"default\""]
        set operand [pick "" default $name "$kind default" $attribute$quoted $attribute$quoted \
                         [expr {$kind eq "text" ? "" : "$kind "}]$attribute$quoted]
        write-pragma "section $operand"
        model::section $operand
    }

    # Writes each token, perhaps after a pragma. A token of several words is a name, followed by
    # what the model is to know of it.
    proc write {args} {
        variable text
        set is_in_list 0
        foreach token $args {
            if {[chance 12]} {
                section-pragma
                if {$is_in_list} {variable has_pragma_in_list 1}
            }
            set words [split $token]
            if {[llength $words] > 1} {model::name {*}$words}
            if {[llength $words] > 1 && {[} in $args} {set is_in_list 1}
            set spelling [lindex $words 0]
            if {[string match string* $spelling]} {set spelling \"$spelling\"}
            append text $spelling [pick " " " " \n]
        }
    }

    proc literal {} {return "[fresh string] const initialised 0"}

    # The name, the kind, the alignment and the specifiers.
    proc new-variable {} {
        lassign [pick {char 1} {short 2} {int 4}] type alignment
        set kind [pick data data const]
        return [list [fresh v] $kind $alignment \
                    [concat [expr {$kind eq "const" ? "const" : ""}] [pick "" "" volatile] $type]]
    }

    proc define-variable {symbol storage} {
        lassign $symbol name kind alignment specifiers
        set initialiser [pick {} {= 0} {= 7}]
        set role [expr {$initialiser eq "" ? "definition" : "initialised"}]
        write {*}$storage {*}$specifiers "$name $kind $role $alignment" {*}$initialiser {;}
    }

    proc define-function {name} {
        write void "$name text definition 0" ( void ) \{
        while {[chance 70]} {
            switch [pick static string] {
                static {define-variable [new-variable] {static KEPT}}
                string {write use ( [literal] ) {;}}
            }
        }
        write \}
    }

    proc declare {symbol} {
        lassign $symbol name kind alignment specifiers
        if {$kind eq "text"} {return [write void "$name text declaration 0" ( void ) {;}]}
        write extern {*}$specifiers "$name $kind declaration $alignment" {;}
    }

    proc define {symbol} {
        if {[lindex $symbol 1] eq "text"} {define-function [lindex $symbol 0]} else {define-variable $symbol {}}
    }

    proc define-strings {} {
        set name "[fresh v] data initialised 4"
        switch [pick single single list table] {
            single {write const char * $name = [literal] {;}}
            list {write const char * $name \[ \] = \{ [literal] [pick , COMMA] [literal] \} {;}}
            table {write const char * $name \[ \] \[ 1 \] = \{ \{ [literal] \} , \{ [literal] \} \} {;}}
        }
    }

    proc pmodule {value} {
        write-pragma "pmodule $value"
        model::pmodule $value
    }

    # Returns the plugin's options and the text.
    proc generate {seed} {
        expr {srand($seed)}
        # Neighbouring seeds start with nearly equal numbers.
        foreach - {1 2 3} {chance 0}
        variable chosen
        variable count 0 has_pragma_in_list 0
        variable text "#define PRAGMA(text) _Pragma(#text)\n#define KEPT __attribute__((used))\n"
        append text "#define COMMA ,\nvoid use(const char *);\n"
        set options [choose-options]
        set symbols [lmap - [lrepeat 16 {}] {expr {[chance 70] ? [new-variable] : "[fresh f] text"}}]
        set undefined $symbols

        # Another core's header, then this file's own core at some later point.
        set core_at -1
        if {[dict get $chosen cores]} {set core_at [pick -1 0 5 12]}
        if {$core_at >= 0 && [chance 50]} {
            pmodule [pick pm3 pm200]
            foreach - {1 2 3} {declare [pick {*}$symbols]}
            set core_at 0
        }
        for {set step 0} {$undefined ne ""} {incr step} {
            if {$step == $core_at} {pmodule [pick pm0 pm1 pm255 cmn]}
            if {[chance 55]} {
                declare [pick {*}$symbols]
            } elseif {[chance 20] && ![dict get $chosen pic]} {
                define-strings
            } else {
                set undefined [lassign $undefined symbol]
                define $symbol
            }
        }
        return [list $options $text\n]
    }
}
