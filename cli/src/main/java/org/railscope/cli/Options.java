package org.railscope.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.railscope.api.Railscope;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** The options that commands share, so that they look the same in each. */
final class Options {
    private Options() {}

    static CommandSpec command(String name, String description, String... examples) {
        CommandSpec spec = CommandSpec.create().name(name);
        spec.usageMessage()
                .description(description)
                .footerHeading("%nExamples:%n")
                .footer(examples)
                .sortOptions(false)
                .width(100);
        spec.parser().expandAtFiles(false);
        return spec;
    }

    static OptionSpec help() {
        return OptionSpec.builder("-h", "--help")
                .usageHelp(true)
                .description("Show this help.")
                .build();
    }

    static OptionSpec flag(String description, String... names) {
        return OptionSpec.builder(names)
                .type(boolean.class)
                .description(description)
                .build();
    }

    static OptionSpec value(String name, String label, String description) {
        return OptionSpec.builder(name)
                .paramLabel(label)
                .type(String.class)
                .description(description)
                .build();
    }

    static OptionSpec values(String name, String label, String description) {
        return OptionSpec.builder(name)
                .paramLabel(label)
                .type(List.class)
                .auxiliaryTypes(String.class)
                .description(description)
                .build();
    }

    static PositionalParamSpec operands(String label, String arity, String description) {
        return PositionalParamSpec.builder()
                .paramLabel(label)
                .arity(arity)
                .type(List.class)
                .auxiliaryTypes(String.class)
                .description(description)
                .build();
    }

    static List<String> operands(ParseResult arguments) {
        return arguments.matchedPositionalValue(0, List.of());
    }

    static OptionSpec format(List<String> formats) {
        return value("--format", "FORMAT", "One of " + String.join(", ", formats) + ". The default is text.");
    }

    static String format(ParseResult arguments, List<String> formats) {
        String format = arguments.matchedOptionValue("--format", "text").toLowerCase(Locale.ROOT);
        if (!formats.contains(format)) {
            throw badUsage(
                    arguments, "--format must be one of " + String.join(", ", formats) + ", not '" + format + "'");
        }
        return format;
    }

    static ParameterException badUsage(ParseResult arguments, String message) {
        return new ParameterException(arguments.commandSpec().commandLine(), message);
    }

    static OptionSpec rules() {
        return values("--rules", "FILE", "A site's own rules, on top of the built-in ones. May be repeated.");
    }

    static Railscope railscope(ParseResult arguments) {
        return Railscope.withRules(paths(arguments.matchedOptionValue("--rules", List.of())));
    }

    static List<Path> paths(List<String> names) {
        return names.stream().map(Path::of).toList();
    }
}
