#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#include "apps/game/benchmark.h"
#include "apps/game/play.h"
#include "apps/game/screenshot.h"
#include "apps/game/worlds/launch.h"
#include "os/system.h"

int main(int argument_count, char **arguments) {
    system_steady_heap();
    options_t options;
    cr_error error;
    if (!options_parse(argument_count, arguments, &options, &error)) {
        notify_player("%s (see craton --help)", error.message);
        return EXIT_USAGE;
    }
    // A closed terminal pipe or a file size limit must come back as an error, not end the game
    // unsaved.
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    setenv("EGL_LOG_LEVEL", "fatal", false); // Mesa warns of each device that it cannot use

    static path_t dimension_path;
    if (options.dimension && !launch_choose_dimension(&options, &dimension_path, &error)) {
        notify_player("%s", error.message);
        return EXIT_FAULT;
    }

    bool ok = true;
    bool saw_damage = false;
    switch (options.action) {
    case ACTION_HELP: printf("%s%s", USAGE, CONTROLS); break;
    case ACTION_VERSION: printf("craton %s\n", cr_version()); break;
    case ACTION_SCREENSHOT: ok = take_screenshot(&options, &saw_damage, &error); break;
    case ACTION_BENCHMARK: ok = run_benchmark(&options, &error); break;
    case ACTION_PLAY: ok = play(&options, &error); break;
    }
    if (!ok) notify_player("%s", error.message);
    return ok && !saw_damage ? EXIT_SUCCESS : EXIT_FAULT;
}
