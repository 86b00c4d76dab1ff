# Parents for full cubes, under Minecraft's names and with its texture variables.

.whole: &whole [0, 0, 0, 16, 16, 16]

block: {gui_light: side}
thin_block: {parent: block}

cube:
  parent: block
  elements:
    - box: *whole
      faces: {down: down, up: up, north: north, south: south, west: west, east: east}
cube_all:
  parent: cube
  textures: &everywhere {particle: "#all", down: "#all", up: "#all", north: "#all", south: "#all", west: "#all", east: "#all"}
cube_mirrored:
  parent: block
  elements:
    - box: *whole
      faces:
        down: {texture: down, uv: &mirrored [16, 0, 0, 16]}
        up: {texture: up, uv: *mirrored}
        north: {texture: north, uv: *mirrored}
        south: {texture: south, uv: *mirrored}
        west: {texture: west, uv: *mirrored}
        east: {texture: east, uv: *mirrored}
cube_north_west_mirrored:
  parent: block
  elements:
    - box: *whole
      faces: {down: down, up: up, north: {texture: north, uv: *mirrored}, south: south, west: {texture: west, uv: *mirrored}, east: east}
cube_north_west_mirrored_all: {parent: cube_north_west_mirrored, textures: *everywhere}
cube_mirrored_all: {parent: cube_mirrored, textures: *everywhere}
cube_bottom_top:
  parent: cube
  textures: {particle: "#side", down: "#bottom", up: "#top", north: "#side", south: "#side", west: "#side", east: "#side"}
cube_top:
  parent: cube_bottom_top
  textures: {bottom: "#side"}
cube_column:
  parent: cube
  textures: &column {particle: "#side", down: "#end", up: "#end", north: "#side", south: "#side", west: "#side", east: "#side"}
cube_column_mirrored: {parent: cube_mirrored, textures: *column}
cube_column_horizontal:
  parent: block
  textures: {particle: "#side"}
  elements:
    - {box: *whole, faces: {sides: side, down: end, up: {texture: end, rotation: 180}}}
# The tops of the four long faces point north.
cube_directional:
  parent: block
  elements:
    - box: *whole
      faces:
        north: north
        south: south
        up: up
        down: {texture: down, rotation: 180}
        west: {texture: west, rotation: 270}
        east: {texture: east, rotation: 90}
orientable_with_bottom:
  parent: cube_bottom_top
  textures: {particle: "#front", north: "#front"}
orientable:
  parent: orientable_with_bottom
  textures: {bottom: "#top"}
orientable_vertical:
  parent: cube_top
  textures: {top: "#front"}
template_single_face:
  textures: {particle: "#texture"}
  elements:
    - {box: *whole, faces: {north: texture}}

leaves:
  parent: block
  textures: {particle: "#all"}
  elements:
    - {box: *whole, tintindex: 0, faces: {all: all}}
grass_block:
  parent: template_grass_block
  textures: {particle: dirt, bottom: dirt, top: grass_block_top, side: grass_block_side, overlay: grass_block_side_overlay}
template_grass_block:
  parent: block
  elements:
    - {box: *whole, faces: {down: bottom, sides: side, up: {texture: top, tintindex: 0}}}
    - {box: *whole, tintindex: 0, faces: {sides: overlay}}
grass_block_snow:
  parent: cube_bottom_top
  textures: {bottom: dirt, top: snow, side: grass_block_snow}

template_farmland:
  parent: block
  textures: {particle: "#dirt"}
  elements:
    - {box: [0, 0, 0, 16, 15, 16], faces: {all: dirt, up: top}}
dirt_path:
  parent: block
  each_element: {faces: {down: bottom, up: top, sides: side}}
  textures: {particle: dirt, bottom: dirt, top: dirt_path_top, side: dirt_path_side}
  elements: [box: [0, 0, 0, 16, 15, 16]]
.snow: &snow
  parent: block
  each_element: {faces: {all: texture}}
  textures: {particle: snow, texture: snow}
snow_height2: {<<: *snow, elements: [box: [0, 0, 0, 16, 2, 16]]}
snow_height4: {<<: *snow, elements: [box: [0, 0, 0, 16, 4, 16]]}
snow_height6: {<<: *snow, elements: [box: [0, 0, 0, 16, 6, 16]]}
snow_height8: {<<: *snow, elements: [box: [0, 0, 0, 16, 8, 16]]}
snow_height10: {<<: *snow, elements: [box: [0, 0, 0, 16, 10, 16]]}
snow_height12: {<<: *snow, elements: [box: [0, 0, 0, 16, 12, 16]]}
snow_height14: {<<: *snow, elements: [box: [0, 0, 0, 16, 14, 16]]}
