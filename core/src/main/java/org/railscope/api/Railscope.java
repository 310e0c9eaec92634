package org.railscope.api;

import java.nio.file.Path;
import java.util.List;
import org.railscope.internal.assemble.Assembler;
import org.railscope.internal.checks.Checks;
import org.railscope.internal.checks.InputTags;
import org.railscope.internal.diagnosis.Diagnoser;
import org.railscope.internal.formats.InputReader;
import org.railscope.internal.input.BadDocument;
import org.railscope.internal.knowledge.Glossary;
import org.railscope.internal.knowledge.Knowledge;
import org.railscope.internal.model.Cluster;
import org.railscope.internal.model.Reading;
import org.railscope.result.Diagnosis;
import org.railscope.result.Explanation;

/**
 * The entry point. An instance holds the rules, and may be shared between threads.
 *
 * <pre>{@code
 * Diagnosis diagnosis = Railscope.create().diagnose(Path.of("logs"));
 * }</pre>
 */
public final class Railscope {
    private static final String WHAT_TO_GIVE = "nothing to diagnose. Give a job's output (best with NCCL_DEBUG=INFO), "
            + "or the output of dmesg -T, nvidia-smi -q, lspci -nn, ibstat or nvidia-bug-report.sh";

    private final Knowledge knowledge;

    private Railscope(Knowledge knowledge) {
        this.knowledge = knowledge;
    }

    /** With the built-in rules. */
    public static Railscope create() {
        return withRules(List.of());
    }

    /**
     * With a site's rules on top of the built-in ones; later files win.
     *
     * @throws BadInputException if a file is missing or broken; the message names its line
     */
    public static Railscope withRules(List<Path> files) {
        try {
            return new Railscope(Knowledge.load(files));
        } catch (BadDocument broken) {
            throw new BadInputException(String.valueOf(broken.getMessage()), List.of());
        }
    }

    /**
     * Diagnoses files, folders and archives.
     *
     * @throws BadInputException if nothing in them is recognised
     */
    public Diagnosis diagnose(Path... paths) {
        return diagnose(DiagnoseRequest.of(List.of(paths)));
    }

    /**
     * Diagnoses what the request names.
     *
     * @throws BadInputException if nothing in it is recognised
     */
    public Diagnosis diagnose(DiagnoseRequest request) {
        Reading reading = InputReader.read(knowledge, request.paths, request.pipe, request.progress::update, null);
        if (reading.read().isEmpty()) {
            throw new BadInputException(WHAT_TO_GIVE, reading.unread());
        }
        Cluster cluster = Assembler.assemble(reading);
        return Diagnoser.diagnose(cluster, knowledge, Checks.run(cluster, knowledge), InputTags.of(cluster, knowledge));
    }

    /** Looks up a term such as {@code Xid 79}, {@code 802}, {@code status=12} or a cause id. Empty when it is unknown. */
    public List<Explanation> explain(String term) {
        return new Glossary(knowledge).lookUp(term);
    }

    /** Every cause, by id. */
    public List<Explanation> causes() {
        return new Glossary(knowledge).causes();
    }
}
