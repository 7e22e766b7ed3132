"""Random expressions whose value is never poison and does not depend on the target."""

from collections.abc import Callable

from builder import Builder
from irtypes import (
    I1,
    I32,
    Type,
    Value,
    constant,
    edge_number,
    float_splat,
    splat,
    vector_of,
)

INTEGER_PREDICATES = "eq ne ult ule ugt uge slt sle sgt sge".split()
FLOAT_PREDICATES = "oeq one olt ole ogt oge ord uno ueq une ult ule ugt uge".split()
INTEGER_INTRINSICS = "smin smax umin umax uadd.sat usub.sat sadd.sat ssub.sat".split()
ROUNDINGS = "floor ceil trunc rint nearbyint round roundeven".split()
REDUCTIONS = "add mul and or xor smin smax umin umax".split()

Rule = Callable[[Builder, Type, int], Value]


def convert_element(b: Builder, value: Value, type: Type) -> Value:
    """Between types with the same number of lanes."""
    source = value.type
    if source == type:
        return value
    if source.is_float and type.is_float:
        if "bfloat" in (source.element, type.element) and source.bits != 32 and type.bits != 32:
            single = Type("float", type.lanes)
            return convert_element(b, convert_element(b, value, single), type)
        return b.cast("fpext" if type.bits > source.bits else "fptrunc", value, type)
    if source.is_float:
        return b.resize(float_to_integer(b, value, type), type.bits, "sext")
    if type.is_float:
        if type.element == "bfloat":  # From wider ones, the host rounds twice.
            value = b.resize(value, min(source.bits, 16))
        elif b.chance(0.3):
            return b.cast("bitcast", b.resize(value, type.bits), type)
        return b.cast(b.random.choice(["sitofp", "uitofp"]), value, type)
    if type.bits == 1 and b.chance(0.7):
        return b.compare(b.random.choice(INTEGER_PREDICATES), value, constant(b.random, source))
    return b.resize(value, type.bits, b.random.choice(["zext", "sext"]))


def float_to_integer(b: Builder, value: Value, type: Type) -> Value:
    kind = b.random.randrange(3)
    if kind == 0 or type.bits < 8:
        return b.cast("bitcast", b.without_nan(value), type.with_bits(value.type.bits))
    if kind == 1:
        return b.intrinsic(b.random.choice(["fptosi.sat", "fptoui.sat"]), type, value)
    is_signed = b.chance(0.5)
    exponent = min(type.bits - is_signed, 15 if value.type.element == "half" else 127)
    size = b.intrinsic("fabs", value.type, value)
    fits = b.compare("olt", size, float_splat(value.type, 2.0**exponent))
    safe = b.select(fits, value if is_signed else size, float_splat(value.type, 3))
    return b.cast("fptosi" if is_signed else "fptoui", safe, type)


def lane_index(b: Builder, lanes: int, depth: int) -> Value:
    if depth < 0 or b.chance(0.5):
        return splat(I32, b.random.randrange(lanes))
    index = expression(b, Type(b.random.choice(["i32", "i32", "i64", "i8"])), depth - 1)
    return (
        b.binary("urem", index, lanes) if lanes & lanes - 1 else b.binary("and", index, lanes - 1)
    )


def shuffle(b: Builder, first: Value, second: Value, lanes: int) -> Value:
    picks = [str(b.random.randrange(2 * first.type.lanes)) for _ in range(lanes)]
    mask = vector_of(Type("i32", lanes), picks)
    return b.value(Type(first.type.element, lanes), f"shufflevector {first}, {second}, {mask}")


def convert(b: Builder, value: Value, type: Type, depth: int = -1) -> Value:
    source = value.type
    if source.lanes != type.lanes and source.total_bits == type.total_bits and b.chance(0.7):
        return b.cast("bitcast", b.without_nan(value), type)
    if source.lanes and not type.lanes:
        if not source.is_float and b.chance(0.2):
            value = b.intrinsic(
                "vector.reduce." + b.random.choice(REDUCTIONS), source.scalar, value
            )
        elif source.total_bits <= 128 and b.chance(0.2):
            value = b.cast("bitcast", b.without_nan(value), Type(f"i{source.total_bits}"))
        else:
            index = lane_index(b, source.lanes, depth)
            value = b.value(source.scalar, f"extractelement {value}, {index}")
    elif type.lanes and not source.lanes:
        element = convert_element(b, value, type.scalar)
        index = lane_index(b, type.lanes, depth)
        return b.value(type, f"insertelement {constant(b.random, type)}, {element}, {index}")
    elif source.lanes != type.lanes:
        value = shuffle(b, value, constant(b.random, source), type.lanes)
    return convert_element(b, value, type)


def leaf(b: Builder, type: Type) -> Value:
    again = [value for value in b.recent if value.type == type]
    if again and b.chance(0.25):
        return b.random.choice(again)
    usable = [v for v in b.variables if v.is_uniform or not b.wants_uniform]
    alike = [v for v in usable if v.type == type]
    if not usable:
        return constant(b.random, type)
    choices = alike if alike and b.chance(0.85) else usable
    return convert(b, b.read(b.random.choice(choices[-4:] if b.chance(0.3) else choices)), type)


def operand(b: Builder, type: Type, depth: int) -> Value:
    return constant(b.random, type) if b.chance(0.3) else expression(b, type, depth)


def pair(b: Builder, type: Type, depth: int) -> list[Value]:
    operands = [expression(b, type, depth), operand(b, type, depth)]
    return operands[::-1] if b.chance(0.2) else operands


def arithmetic(b: Builder, type: Type, depth: int) -> Value:
    operation = b.random.choice(["add", "add", "sub", "mul", "and", "or", "xor", "xor"])
    return b.binary(operation, *pair(b, type, depth))


def complement(b: Builder, type: Type, depth: int) -> Value:
    return b.binary("xor", expression(b, type, depth), -1)


def narrow_arithmetic(b: Builder, type: Type, depth: int) -> Value:
    """On operands with known high bits, and with the flags that then hold."""
    extension = b.random.choice(["zext", "sext"])
    bits = min(b.random.choice([1, 8, 16, 23, 24, 25, 32, 64]), type.bits)
    left, right = (
        b.resize(value, type.bits, extension) for value in pair(b, type.with_bits(bits), depth)
    )
    operation = b.random.choice(["add", "mul", "mul"])
    if (2 * bits if operation == "mul" else bits + 1) <= type.bits:
        operation += " nuw" if extension == "zext" else " nsw"
    result = b.binary(operation, left, right)
    return b.binary("lshr", result, bits) if bits < type.bits and b.chance(0.3) else result


def shift_amount(b: Builder, type: Type, depth: int) -> Value:
    if b.chance(0.6):
        return splat(
            type, b.random.choice([b.random.randrange(128), 8, 16, 24, 32, -1]) % type.bits
        )
    amount = expression(b, type, depth)
    if type.bits & type.bits - 1:
        amount = b.binary("and", amount, (1 << type.bits.bit_length()) - 1)
        return b.select(b.compare("ult", amount, type.bits), amount, splat(type, type.bits - 1))
    return b.binary("and", amount, type.bits - 1)


def funnel_amount(b: Builder, type: Type, depth: int) -> Value:
    """No element of a vector moves by 0, since opt 22 can make poison of that."""
    amount = operand(b, type, depth)
    if not type.lanes:
        return amount
    stays = b.compare("eq", b.binary("urem", amount, type.bits), 0)
    return b.select(stays, splat(type, 1), amount)


def shift(b: Builder, type: Type, depth: int) -> Value:
    operation = b.random.choice(["shl", "lshr", "ashr"])
    return b.binary(operation, operand(b, type, depth), shift_amount(b, type, depth))


def divide(b: Builder, type: Type, depth: int) -> Value:
    if type.bits < 3 or type.lanes > 4:
        return arithmetic(b, type, depth)
    operation = b.random.choice(["udiv", "urem", "sdiv", "srem"])
    dividend = expression(b, type, depth)
    if b.chance(0.6):
        number = edge_number(b.random, type.bits)
        is_unsafe = number == 0 or (operation[0] == "s" and number + 1 == 1 << type.bits)
        return b.binary(operation, dividend, 3 if is_unsafe else number)
    divisor = expression(b, type, depth)
    unsafe = b.compare("ult", b.binary("add", divisor, 1), 2)
    return b.binary(operation, dividend, b.select(unsafe, splat(type, 1), divisor))


def integer_intrinsic(b: Builder, type: Type, depth: int) -> Value:
    kind = b.random.randrange(8)
    first, second = pair(b, type, depth)
    if kind < 3:
        return b.intrinsic(b.random.choice(INTEGER_INTRINSICS), type, first, second)
    if kind == 3:
        name = b.random.choice(["ctpop", "bitreverse"] + ["bswap"] * (type.bits % 16 == 0))
        return b.intrinsic(name, type, first)
    if kind == 4:
        return b.intrinsic(b.random.choice(["ctlz", "cttz", "abs"]), type, first, splat(I1, 0))
    if kind == 5 and type.lanes != 5:  # There, the host's code takes a shift by 0 wrongly.
        name = b.random.choice(["fshl", "fshr"])
        return b.intrinsic(name, type, first, second, funnel_amount(b, type, depth))
    if kind == 6 and type.bits > 1 and b.chance(0.5):
        if b.chance(0.5):
            return b.intrinsic(b.random.choice(["scmp", "ucmp"]), type, first, second)
        name = b.random.choice(["ushl.sat", "sshl.sat"])
        return b.intrinsic(name, type, first, shift_amount(b, type, depth))
    name = b.random.choice(["uadd", "usub", "sadd", "ssub", "umul", "smul"])
    both = f"{{{type}, {type.mask}}}"
    result = b.emit(f"call {both} @llvm.{name}.with.overflow({first}, {second})")
    overflowed = b.value(type.mask, f"extractvalue {both} {result}, 1")
    wrapped = b.value(type, f"extractvalue {both} {result}, 0")
    return b.binary("add", wrapped, b.resize(overflowed, type.bits))


def comparison(b: Builder, type: Type, depth: int) -> Value:
    compared = Type(b.any_type().element, type.lanes)
    left, right = pair(b, compared, depth)
    if not compared.is_float:
        return b.compare(b.random.choice(INTEGER_PREDICATES), left, right)
    if b.chance(0.2):
        classes = b.random.getrandbits(8) << 2 | b.random.choice([0, 3])
        return b.intrinsic("is.fpclass", type, left, splat(I32, classes))
    return b.compare(b.random.choice(FLOAT_PREDICATES), left, right)


def bit_test(b: Builder, type: Type, depth: int) -> Value:
    """Is true about as often as false."""
    word = expression(b, type.with_bits(32), depth)
    bit = b.binary("and", word, 1 << b.random.randrange(8))
    return b.compare(b.random.choice(["eq", "ne"]), bit, 0)


def logic(b: Builder, type: Type, depth: int) -> Value:
    operation = b.random.choice(["and", "or", "xor"])
    return b.binary(operation, expression(b, type, depth), expression(b, type, depth))


def selection(b: Builder, type: Type, depth: int) -> Value:
    first, second = pair(b, type, depth)
    if b.chance(0.3):
        predicate = b.random.choice(FLOAT_PREDICATES if type.is_float else INTEGER_PREDICATES)
        return b.select(b.compare(predicate, first, second), first, second)
    return b.select(expression(b, b.random.choice([I1, type.mask]), depth), first, second)


def conversion(b: Builder, type: Type, depth: int) -> Value:
    return convert(b, expression(b, b.any_type(), depth), type, depth)


def freeze(b: Builder, type: Type, depth: int) -> Value:
    return b.value(type, f"freeze {expression(b, type, depth)}")


def float_arithmetic(b: Builder, type: Type, depth: int) -> Value:
    operation = b.random.choice(["fadd", "fadd", "fsub", "fsub", "fmul", "fmul", "fmul", "fdiv"])
    operation = "frem" if type.lanes <= 4 and b.chance(0.03) else operation
    return b.binary(operation, *pair(b, type, depth))


def float_sign(b: Builder, type: Type, depth: int) -> Value:
    value = expression(b, type, depth)
    if b.chance(0.2):
        return b.intrinsic("copysign", type, value, b.without_nan(operand(b, type, depth)))
    return b.value(type, f"fneg {value}") if b.chance(0.6) else b.intrinsic("fabs", type, value)


def float_intrinsic(b: Builder, type: Type, depth: int) -> Value:
    kind = b.random.randrange(7)
    first, second = pair(b, type, depth)
    if kind == 6 and type.scalar.bits > 16:
        exponent = operand(b, type.with_bits(b.random.choice([4, 8, 32])), depth)
        return b.intrinsic("ldexp", type, first, b.resize(exponent, 32, "sext"))
    if kind < 2 and type.element != "bfloat":
        return b.intrinsic("fma", type, first, second, operand(b, type, depth))
    if kind == 2:
        # Signalling NaNs and the order of the zeros are left open, and an addition hides both.
        first, second = (b.binary("fadd", x, float_splat(type, 0)) for x in (first, second))
        return b.intrinsic(b.random.choice(["minnum", "maxnum"]), type, first, second)
    if kind == 3:
        return b.intrinsic(b.random.choice(["minimum", "maximum"]), type, first, second)
    return b.intrinsic(b.random.choice([*ROUNDINGS, "sqrt", "sqrt"]), type, first)


def rearrangement(b: Builder, type: Type, depth: int) -> Value:
    if b.chance(0.4):
        first, second = pair(b, type, depth)
        return shuffle(b, first, second, type.lanes)
    vector, element = expression(b, type, depth), operand(b, type.scalar, depth)
    return b.value(type, f"insertelement {vector}, {element}, {lane_index(b, type.lanes, depth)}")


def look_up(b: Builder, type: Type, depth: int) -> Value:
    """In a vector that is long enough for its registers to be indexed."""
    if type.lanes or type.bits < 8:
        return leaf(b, type)
    table = constant(b.random, Type(type.element, b.random.choice([5, 8, 13, 16, 32])))
    was_uniform, indexes = b.wants_uniform, []
    for _ in range(3):
        b.wants_uniform = was_uniform or b.chance(0.85)
        indexes.append(b.binary("urem", leaf(b, I32), table.type.lanes))
    b.wants_uniform = was_uniform
    for index in indexes[:2]:
        table = b.value(table.type, f"insertelement {table}, {operand(b, type, depth)}, {index}")
    return b.value(type, f"extractelement {table}, {b.random.choice(indexes)}")


COMMON_RULES: dict[Rule, float] = {selection: 2, conversion: 3, freeze: 0.2, look_up: 0.1}
MASK_RULES: dict[Rule, float] = {comparison: 6, bit_test: 6, logic: 6, complement: 2, arithmetic: 1}
FLOAT_RULES: dict[Rule, float] = {float_arithmetic: 7, float_sign: 3, float_intrinsic: 3}
INTEGER_RULES: dict[Rule, float] = {
    arithmetic: 10,
    complement: 1,
    narrow_arithmetic: 2,
    shift: 4,
    divide: 1,
    integer_intrinsic: 3,
}


def expression(b: Builder, type: Type, depth: int) -> Value:
    if depth <= 0 or b.chance(0.15):
        value = leaf(b, type)
    else:
        own = FLOAT_RULES if type.is_float else MASK_RULES if type.bits == 1 else INTEGER_RULES
        rules = COMMON_RULES | own | ({rearrangement: 4} if type.lanes else {})
        rule = b.random.choices(list(rules), list(rules.values()))[0]
        value = rule(b, type, depth - 1)
    b.recent.append(value)
    return value
