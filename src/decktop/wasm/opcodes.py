"""The bytes of the WebAssembly instructions that we use."""

I32, I64, NOTHING = b"\x7f", b"\x7e", b"\x40"
"""What a block gives."""

BLOCK, LOOP, IF, ELSE, END = b"\x02", b"\x03", b"\x04", b"\x05", b"\x0b"
BR, BR_IF, CALL, DROP, SELECT = b"\x0c", b"\x0d", b"\x10", b"\x1a", b"\x1b"
LOCAL_GET, LOCAL_SET = b"\x20", b"\x21"

I32_CONST, I32_EQZ, I32_WRAP = b"\x41", b"\x45", b"\xa7"
# The rest are for i64.
CONST, EXTEND_U, CTZ, POPCNT = b"\x42", b"\xad", b"\x7a", b"\x7b"
EQ, NE, LT_S, GT_S, LE_S, GE_S = b"\x51", b"\x52", b"\x53", b"\x55", b"\x57", b"\x59"
ADD, SUB, MUL, DIV_S, REM_S = b"\x7c", b"\x7d", b"\x7e", b"\x7f", b"\x81"
AND, OR, XOR, SHL, SHR_S, SHR_U = b"\x83", b"\x84", b"\x85", b"\x86", b"\x87", b"\x88"

# By width in bytes. Each is followed by its alignment here, and by an offset when it is used.
LOAD = {1: b"\x31\x00", 2: b"\x33\x01", 4: b"\x35\x02", 8: b"\x29\x03", 16: b"\xfd\x00\x04"}
STORE = {1: b"\x3c\x00", 2: b"\x3d\x01", 4: b"\x3e\x02", 8: b"\x37\x03", 16: b"\xfd\x0b\x04"}
MEMORY_COPY, MEMORY_FILL = b"\xfc\x0a\x00\x00", b"\xfc\x0b\x00"
