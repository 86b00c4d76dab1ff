"""The hooks for converting between Minecraft's versions, and NBT to try them on."""

import io
import zlib

import nbtlib

from craton import ffi, lib
from craton._bindings.library import call, take_bytes

V1_12, V1_13, V1_15, V1_16 = 1343, 1631, 2230, 2586
V1_18, V1_19_2, V1_19_4, V1_20, V1_20_2, V1_20_4 = 2975, 3120, 3337, 3465, 3578, 3700
V1_20_6, V1_21, V1_21_3, V1_21_4, V1_21_5, V1_21_8 = 3839, 3955, 4082, 4189, 4325, 4440
V1_21_11, V26_1, V26_3 = 4671, 4790, 5023
TARGETS = [V1_18, V1_19_2, V1_19_4, V1_20, V1_20_2, V1_20_4, V1_20_6, V1_21, V1_21_3, V1_21_4]
TARGETS += [V1_21_5, V1_21_8, V1_21_11, V26_1, V26_3]


def parse(snbt):
    """With "mc:" short for Minecraft's namespace."""
    return nbtlib.parse_nbt(snbt.replace("mc:", "minecraft:"))


def typed(tag):
    """Compares NBT's types too, and ignores the order of a compound."""
    if isinstance(tag, dict):
        return {name: typed(value) for name, value in tag.items()}
    if isinstance(tag, list):
        return list(map(typed, tag))
    return nbtlib.Float(round(tag, 6)).snbt() if isinstance(tag, nbtlib.Float) else tag.snbt()


def payload_of(compound):
    stream = io.BytesIO()
    compound.write(stream)
    return stream.getvalue()


def compound_of(payload):
    return nbtlib.Compound.parse(io.BytesIO(payload)) if payload else None


def bytes_from(function, *arguments):
    result = ffi.new("cr_bytes *")
    call(function, *arguments, result)
    return take_bytes(result)


def convert_payload(conversion, payload, source, target, block=None):
    document = b"\x0a\0\0" + payload
    block = f"minecraft:{block}".encode() if block else ffi.NULL
    arguments = (conversion, document, len(document), block, source, target)
    return bytes_from(lib.cr_convert_tags, *arguments)


def convert_block_entity(tags, source, target):
    conversion = lib.CR_CONVERT_BLOCK_ENTITY
    return compound_of(convert_payload(conversion, payload_of(tags), source, target))


def convert_entity(tags, source, target):
    return compound_of(convert_payload(lib.CR_CONVERT_ENTITY, payload_of(tags), source, target))


def take_form(tags, target, block=None):
    conversion = lib.CR_CONVERT_UNLABELLED
    return compound_of(convert_payload(conversion, payload_of(tags), 0, target, block))


def in_chest(item):
    return nbtlib.Compound({"id": nbtlib.String("minecraft:chest"), "Items": nbtlib.List([item])})


def convert_item(item, source, target):
    return convert_block_entity(in_chest(item), source, target)["Items"][0]


def chunks_in(folder):
    """Of the Anvil files directly in it."""
    for path in sorted(folder.glob("*.mca")):
        data = path.read_bytes()
        for entry in range(0, min(len(data), 4096), 4):
            if start := int.from_bytes(data[entry : entry + 3], "big") * 4096:
                document = zlib.decompressobj(wbits=47).decompress(data[start + 5 :])
                yield nbtlib.File.parse(io.BytesIO(document))
