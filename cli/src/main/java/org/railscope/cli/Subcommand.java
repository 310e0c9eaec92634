package org.railscope.cli;

import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** One command. Its options are declared in code, because reading annotations would cost a third of the start-up. */
interface Subcommand {
    String name();

    CommandSpec spec();

    /** Returns the exit status. */
    int run(ParseResult arguments, Console console);
}
