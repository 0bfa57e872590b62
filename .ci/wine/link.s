# The little that Microsoft's runtime library would add to a Rust program, and MinGW's lacks.

# The probe of a large stack frame, which MinGW has under another name.
        .section .text
        .global __chkstk
__chkstk:
        jmp     ___chkstk_ms

# Two names that must exist and are never read: a mark for floating point, and a C++ class's table.
        .section .rdata, "dr"
        .global _fltused
        .global "??_7type_info@@6B@"
_fltused:
"??_7type_info@@6B@":
        .zero   8
