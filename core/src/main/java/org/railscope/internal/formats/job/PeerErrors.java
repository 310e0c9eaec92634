package org.railscope.internal.formats.job;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.railscope.internal.formats.FactSink;
import org.railscope.internal.formats.Format;
import org.railscope.internal.input.Line;
import org.railscope.internal.knowledge.Origin;
import org.railscope.internal.model.Words;
import org.railscope.internal.model.job.PeerComplaint;

/** The peers that connection errors name. */
public final class PeerErrors {
    public static final Format FORMAT = Format.ofLines(
            "NCCL",
            Origin.JOB,
            List.of(
                    "closed by remote peer ",
                    "Got completion from peer ",
                    "Call to recv from ",
                    "Call to send to ",
                    "Connection closed by peer [",
                    "Read error ["),
            PeerErrors::read);

    private static final Pattern PEER = Pattern.compile(
            "(?:remote peer|completion from peer|recv from|send to) ([\\w.:%-]{1,253})<|(?:by peer|Read error) \\[([\\w.:%-]{1,253})\\]");

    private PeerErrors() {}

    private static void read(Line line, FactSink out) {
        String text = Words.cut(line.text(), 2000);
        Matcher peer = PEER.matcher(text);
        // Work that is flushed after an error names whichever peer was next in the queue.
        if (peer.find()
                && !text.contains("status=5 ")
                && !text.contains("error 5,")
                && !text.contains("WR_FLUSH_ERR")) {
            out.add(new PeerComplaint(peer.group(peer.group(1) != null ? 1 : 2)), line);
        }
    }
}
