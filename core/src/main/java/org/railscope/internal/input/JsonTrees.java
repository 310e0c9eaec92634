package org.railscope.internal.input;

import java.io.InputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.json.JsonFactory;

/** Reads a JSON file into a tree. */
public final class JsonTrees {
    private static final JsonFactory JSON = JsonFactory.builder()
            .disable(StreamReadFeature.AUTO_CLOSE_SOURCE)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(Limits.TREE_DEPTH)
                    .maxDocumentLength(Limits.DOCUMENT_BYTES)
                    .maxTokenCount(Limits.DOCUMENT_VALUES)
                    .build())
            .build();

    private JsonTrees() {}

    /** Fields with a name in {@code skipped} are left out, at any depth. */
    public static Document read(InputStream in, Set<String> skipped) throws Document.Refused {
        List<Tree> root = new ArrayList<>();
        String damage = null;
        try (JsonParser parser = JSON.createParser(ObjectReadContext.empty(), in)) {
            if (parser.nextToken() != null) {
                read(parser, skipped, root::add);
            }
        } catch (StreamConstraintsException tooLarge) {
            throw Document.Refused.tooLarge();
        } catch (JacksonException broken) {
            damage = "not valid JSON"
                    + (broken.getLocation() == null
                            ? ""
                            : " from line " + broken.getLocation().getLineNr());
        }
        return new Document(root.isEmpty() ? new Tree.Leaf("", 0) : root.get(0), damage);
    }

    /** A container joins its parent before it is filled, so that a cut-off document keeps what it had. */
    private static void read(JsonParser parser, Set<String> skipped, Consumer<Tree> parent) {
        if (parser.currentToken() == JsonToken.START_OBJECT) {
            Map<String, Tree> fields = new LinkedHashMap<>();
            parent.accept(new Tree.Fields(fields, 0));
            while (parser.nextName() != null) {
                String name = parser.currentName();
                parser.nextToken();
                if (skipped.contains(name)) {
                    parser.skipChildren();
                } else {
                    read(parser, skipped, value -> fields.put(name, value));
                }
            }
        } else if (parser.currentToken() == JsonToken.START_ARRAY) {
            List<Tree> items = new ArrayList<>();
            parent.accept(new Tree.Items(items, 0));
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                read(parser, skipped, items::add);
            }
        } else {
            parent.accept(new Tree.Leaf(parser.currentToken() == JsonToken.VALUE_NULL ? "" : parser.getString(), 0));
        }
    }
}
