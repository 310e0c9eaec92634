package org.railscope.internal.formats.ib;

import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.formats.Block;
import org.railscope.internal.formats.FactSink;
import org.railscope.internal.formats.Format;
import org.railscope.internal.input.Line;
import org.railscope.internal.knowledge.Origin;
import org.railscope.internal.model.Gid;
import org.railscope.internal.model.fabric.PathLevels;
import org.railscope.internal.model.fabric.Port;

/** The service levels of paths: saquery's path records, and lists of {@code source-GUID DLID SL} as in {@code ibdiagnet2.psl}. */
public final class PathRecords implements Block {
    /** The list has no word to anchor on, so it is known by a row among a file's first lines. */
    public static final Format FORMAT =
            new Format("path records", Origin.NODE, List.of("PathRecord dump:"), PathRecords::new);

    private final FactSink out;
    private @Nullable Line first;
    private PathLevels levels = new PathLevels(0);
    private @Nullable Gid source;
    private int lid;

    private PathRecords(FactSink out) {
        this.out = out;
    }

    public static boolean isListRow(String text) {
        return text.startsWith("0x")
                && text.length() < 30
                && Row.FORM.matcher(text).matches();
    }

    private static final class Row {
        static final Pattern FORM = Pattern.compile("0x\\p{XDigit}{16} \\d{1,5} \\d{1,2} ?");
    }

    @Override
    public boolean read(Line line) {
        String text = line.text();
        if (first == null) {
            first = line;
            levels = new PathLevels(line.number());
        }
        if (isListRow(text)) {
            String[] words = text.split(" ", -1);
            put(
                    Long.parseUnsignedLong(text, 2, words[0].length(), 16),
                    Numbers.small(words[1]),
                    Numbers.small(words[2]));
            return true;
        }
        Dotted field = Dotted.parse(text);
        if (field == null) {
            return text.contains("PathRecord dump:");
        }
        switch (field.name()) {
            case "sgid" -> source = Gid.tryParse(field.value());
            case "dlid" -> lid = Numbers.small(field.value());
            case "sl" -> put(source == null ? 0 : source.low(), lid, Numbers.small(field.value()));
            default -> {}
        }
        return true;
    }

    private void put(long guid, int destination, int sl) {
        if (guid != 0 && destination <= Port.LAST_UNICAST_LID && sl < 16) {
            levels.put(guid, destination, sl);
        }
    }

    @Override
    public void close() {
        if (first != null) {
            out.add(levels, first);
        }
    }
}
