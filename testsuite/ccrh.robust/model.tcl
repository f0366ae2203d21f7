# SPDX-License-Identifier: GPL-3.0-or-later
# The rules of docs/sections.md, written apart from the plugin. It is told of each pragma and each
# declared name in source order.

namespace eval model {
    # The kind, the sections, and the condition on the options.
    variable attributes {
        text      {text  {.text}            {!$pic}}
        pctext    {text  {.pctext}          {$pic}}
        r0_disp16 {data  {.zdata .zbss}     {!$pid}}
        r0_disp23 {data  {.zdata23 .zbss23} {!$pid}}
        r0_disp32 {data  {.data .bss}       {!$pid}}
        ep_disp4  {data  {.tdata4 .tbss4}   {$ep}}
        ep_disp5  {data  {.tdata5 .tbss5}   {$ep}}
        ep_disp7  {data  {.tdata7 .tbss7}   {$ep}}
        ep_disp8  {data  {.tdata8 .tbss8}   {$ep}}
        ep_disp16 {data  {.edata .ebss}     {$ep}}
        ep_disp23 {data  {.edata23 .ebss23} {$ep}}
        ep_disp32 {data  {.edata32 .ebss32} {$ep && $pid}}
        gp_disp16 {data  {.sdata .sbss}     {$gp}}
        gp_disp23 {data  {.sdata23 .sbss23} {$gp}}
        gp_disp32 {data  {.sdata32 .sbss32} {$gp && $pid}}
        zconst    {const {.zconst}          {!$pic}}
        zconst23  {const {.zconst23}        {!$pic}}
        const     {const {.const}           {!$pic}}
        pcconst16 {const {.pcconst16}       {$pic}}
        pcconst23 {const {.pcconst23}       {$pic}}
        pcconst32 {const {.pcconst32}       {$pic}}
    }
    variable options
    variable state
    variable core
    variable objects
    variable definitions

    # CHOSEN is a dict of ep, gp, pic, pid, cores, stuff (a list), and data and const (attributes or "").
    proc start {chosen} {
        variable options $chosen state {text {} data {} const {}} core {} objects {} definitions {}
    }

    proc valid-attributes {kind} {
        variable attributes
        variable options
        foreach option {ep gp pic pid} {set $option [dict get $options $option]}
        return [dict keys [dict filter $attributes script {- row} {
            expr {[lindex $row 0] eq $kind && [expr [lindex $row 2]]}
        }]]
    }

    proc default-attribute {kind} {
        variable options
        if {$kind ne "text" && [dict get $options $kind] ne ""} {return [dict get $options $kind]}
        lassign [dict get {text {pic text pctext} data {pid r0_disp32 gp_disp32} const {pic const pcconst32}} \
                     $kind] option without with
        return [expr {[dict get $options $option] ? $with : $without}]
    }

    proc section {operand} {
        variable attributes
        variable state
        set words [regexp -all -inline {\S+} $operand]
        set name ""
        if {[regexp {^"(.*)"$} [lindex $words end] - name]} {set words [lrange $words 0 end-1]}
        lassign $words first second
        if {$first in {"" default}} {
            set state {text {} data {} const {}}
        } elseif {$second eq "default"} {
            dict set state $first {}
        } elseif {$second ne ""} {
            dict set state $first [list $second $name]
        } elseif {[dict exists $attributes $first]} {
            set kind [lindex [dict get $attributes $first] 0]
            if {$kind ne "text"} {set state [dict replace $state data {} const {}]}
            dict set state $kind [list $first $name]
        } else {
            foreach kind {text data const} {dict set state $kind [list [default-attribute $kind] $first]}
        }
    }

    proc pmodule {value} {variable core $value}

    # ROLE is declaration, definition (without an initialiser) or initialised. A string is a const
    # object of alignment 0.
    proc name {name kind role alignment} {
        foreach shared {options state core objects definitions} {variable $shared}
        if {![dict exists $objects $name]} {dict set objects $name {setting {} core {}}}
        set counts [expr {$kind ne "text" || $role ne "declaration" || [dict get $options pic]}]
        if {$counts && [dict get $objects $name setting] eq ""} {
            dict set objects $name setting [dict get $state $kind]
        }
        if {[dict get $objects $name core] eq ""} {dict set objects $name core $core}
        if {$role ne "declaration"} {dict set definitions $name [list $kind $role $alignment]}
    }

    # A dict from each defined name to its section, in the order of the definitions.
    proc placement {} {
        foreach shared {attributes options objects definitions} {variable $shared}
        return [dict map {name definition} $definitions {
            lassign $definition kind role alignment
            lassign [dict get $objects $name setting] attribute user
            if {$attribute eq ""} {set attribute [default-attribute $kind]}
            set bss [expr {$kind eq "data" && $role eq "definition"}]
            set section [regsub {^\d} $user {_&}][lindex [dict get $attributes $attribute] 1 $bss]
            if {[expr {$bss ? "bss" : $kind}] in [dict get $options stuff] && $alignment in {1 2}} {
                append section _$alignment
            }
            set core [dict get $objects $name core]
            if {[dict get $options cores]} {append section . [expr {$core eq "" ? "cmn" : $core}]}
            set section
        }]
    }
}
