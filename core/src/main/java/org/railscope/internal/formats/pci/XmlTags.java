package org.railscope.internal.formats.pci;

import java.util.ArrayList;
import java.util.List;
import org.railscope.internal.formats.Values;
import org.railscope.internal.input.Line;
import org.railscope.internal.model.Words;

/** The tags of an XML file, a line at a time, which gives line numbers and the content of a file that is cut off. */
final class XmlTags {
    private static final int LONGEST_TAG = 1 << 16;

    private String pending = "";
    private boolean inMarkup;

    /** A start tag, an end tag, or one that is both. */
    record Tag(String name, boolean opens, boolean closes, String text) {
        /** Empty when it has none of that name. */
        String attribute(String key) {
            int start = text.indexOf(" " + key + "=\"");
            int value = start + key.length() + 3;
            int end = start < 0 ? -1 : text.indexOf('"', value);
            return end < 0 ? "" : text.substring(value, end);
        }
    }

    /** The tags that end on this line. */
    List<Tag> read(Line line) {
        String text = pending + " " + line.text().strip();
        List<Tag> tags = new ArrayList<>();
        int start = text.indexOf('<');
        inMarkup = start >= 0;
        while (start >= 0) {
            boolean comment = text.startsWith("<!--", start);
            int end = text.indexOf(comment ? "-->" : ">", start);
            if (end < 0) {
                break;
            }
            String inside = text.substring(start + 1, end);
            List<String> words = Values.words(Words.cut(inside, 40).replace('/', ' '));
            if (!comment && !words.isEmpty()) {
                tags.add(new Tag(
                        words.get(0), !inside.startsWith("/"), inside.startsWith("/") || inside.endsWith("/"), inside));
            }
            start = text.indexOf('<', end);
        }
        pending = start < 0 || text.length() - start > LONGEST_TAG ? "" : text.substring(start);
        return tags;
    }

    /** Whether the file may go on after a line with these tags. */
    boolean goesOn(List<Tag> tags, String root) {
        return inMarkup
                && tags.stream().noneMatch(tag -> tag.closes() && tag.name().equals(root));
    }
}
