package org.railscope.internal.formats.job;

import java.util.List;
import org.railscope.internal.formats.FactSink;
import org.railscope.internal.formats.Format;
import org.railscope.internal.input.Line;
import org.railscope.internal.knowledge.Origin;
import org.railscope.internal.model.Words;
import org.railscope.internal.model.job.Call;
import org.railscope.internal.model.job.GroupProgress;
import org.railscope.internal.model.job.TimedOutCall;

/** The sequence numbers that PyTorch's NCCL watchdog prints. */
public final class WatchdogLines {
    public static final Format FORMAT = Format.ofLines(
            "PyTorch",
            Origin.JOB,
            List.of("collective operation timeout: WorkNCCL", "ast enqueued NCCL work", "last enqueued work: "),
            WatchdogLines::read);

    private static final int LONGEST_MESSAGE = 1000;

    private WatchdogLines() {}

    // By hand, because each of thousands of ranks prints these and they decide the run time of a large job.
    private static void read(Line line, FactSink out) {
        String text = Words.cut(line.text(), LONGEST_MESSAGE);
        int rankAt = text.indexOf("Rank ");
        long groupRank = numberAfter(text, "Rank ", 0);
        if (groupRank < 0 || groupRank > Integer.MAX_VALUE) {
            return;
        }
        int work = text.indexOf("timeout: WorkNCCL(");
        if (work >= 0) {
            readTimeout(text.substring(work), (int) groupRank, line, out);
            return;
        }
        int enqueuedAt = text.indexOf("ast enqueued ");
        int completedAt = text.indexOf("ast completed ");
        int groupAt = text.lastIndexOf("[PG ", rankAt);
        if (enqueuedAt < 0 || completedAt < 0 || groupAt < 0) {
            return;
        }
        long enqueued = numberAfter(text, "work: ", enqueuedAt);
        long completed = numberAfter(text, "work: ", completedAt);
        if (enqueued == Long.MIN_VALUE || completed == Long.MIN_VALUE) {
            return;
        }
        String before = text.substring(0, enqueuedAt);
        long failed = Math.max(numberAfter(before, " work: ", rankAt), numberAfter(before, "sequence id: ", rankAt));
        String prefix = text.substring(groupAt + "[PG ".length(), rankAt);
        int guid = prefix.indexOf("GUID ");
        int open = prefix.indexOf('(');
        int close = prefix.lastIndexOf(')');
        String name = prefix.substring(
                guid < 0 || (open >= 0 && open < guid) ? 0 : guid + "GUID ".length(),
                open < 0 ? prefix.length() : open);
        String description = open >= 0 && close > open ? prefix.substring(open + 1, close) : "";
        out.add(new GroupProgress(name.strip(), description, (int) groupRank, failed, enqueued, completed), line);
    }

    private static void readTimeout(String work, int groupRank, Line line, FactSink out) {
        long sequence = numberAfter(work, "SeqNum=", 0);
        int operation = work.indexOf("OpType=");
        int comma = work.indexOf(',', operation);
        if (sequence >= 0 && operation >= 0 && comma >= 0) {
            long elements = numberAfter(work, "NumelIn=", 0);
            Call call = new Call(
                    sequence,
                    work.substring(operation + "OpType=".length(), comma),
                    elements < 0 ? "" : Words.count(elements, "element"),
                    line.evidence());
            out.add(new TimedOutCall(groupRank, call), line);
        }
    }

    /** {@link Long#MIN_VALUE} when there is none. PyTorch writes "none yet" as -1, in some releases as an unsigned one. */
    private static long numberAfter(String text, String label, int from) {
        int start = text.indexOf(label, from);
        if (start < 0) {
            return Long.MIN_VALUE;
        }
        start += label.length();
        int end = start;
        while (end < text.length() && text.charAt(end) >= '0' && text.charAt(end) <= '9') {
            end++;
        }
        if (end - start > 18 || text.startsWith("-1", start)) {
            return -1;
        }
        return end == start ? Long.MIN_VALUE : Long.parseLong(text, start, end, 10);
    }
}
