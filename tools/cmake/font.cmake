# The interface's font comes from the system, and is installed with its licence. Lato is the one that
# the screens are laid out for; DejaVu Sans stands in where a system has only that.
set(font_folders /usr/share/fonts /usr/local/share/fonts)
set(font_subfolders truetype/lato lato lato-fonts TTF truetype truetype/dejavu dejavu dejavu-sans-fonts)
find_file(CRATON_FONT NAMES Lato-Medium.ttf Lato-Regular.ttf DejaVuSans.ttf
  PATHS ${font_folders} PATH_SUFFIXES ${font_subfolders} DOC "The interface's font")
find_file(CRATON_HEAVY_FONT NAMES Lato-Black.ttf Lato-Bold.ttf DejaVuSans-Bold.ttf
  PATHS ${font_folders} PATH_SUFFIXES ${font_subfolders} DOC "The same for headings")
if(CRATON_FONT MATCHES "Lato")
  set(font_packages fonts-lato lato-fonts ttf-lato)
else()
  set(font_packages fonts-dejavu-core dejavu-sans-fonts ttf-dejavu)
endif()
find_file(CRATON_FONT_LICENCE NAMES copyright OFL.txt LICENSE
  PATHS /usr/share/doc /usr/share/licenses PATH_SUFFIXES ${font_packages} NO_DEFAULT_PATH DOC "Its licence")
if(NOT CRATON_FONT OR NOT CRATON_HEAVY_FONT OR NOT CRATON_FONT_LICENCE)
  message(FATAL_ERROR
    "Craton needs the font Lato and its licence. On Debian and Ubuntu, `make build` installs them; "
    "elsewhere, set CRATON_FONT, CRATON_HEAVY_FONT and CRATON_FONT_LICENCE to their files.")
endif()
