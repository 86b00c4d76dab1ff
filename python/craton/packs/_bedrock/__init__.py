"""Packs for Minecraft's Bedrock Edition: block and item textures, animations and the manifest."""

from craton.packs._bedrock.files import is_bedrock
from craton.packs._bedrock.reader import convert_bedrock
from craton.packs._bedrock.writer import finish_bedrock_pack, use_mccpp_textures

__all__ = ["convert_bedrock", "finish_bedrock_pack", "is_bedrock", "use_mccpp_textures"]
