package org.railscope.internal.input;

import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;
import org.railscope.internal.model.Words;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.async.ByteArrayFeeder;
import tools.jackson.core.json.JsonFactory;

/** Parses a JSON object a line at a time, so that it can stand in a paste or behind a wrapper. */
public final class JsonFeed {
    private static final JsonFactory JSON = new JsonFactory();

    /** A path is the field names from the root, joined by dots; arrays add nothing to it. */
    public interface Listener {
        void value(String path, String text, Line line);

        void endObject(String path, Line line);

        default void endArray(String path) {}
    }

    private final JsonParser parser = JSON.createNonBlockingByteArrayParser(ObjectReadContext.empty());
    private final Listener listener;
    private final Deque<String> open = new ArrayDeque<>();
    private String path = "";
    private boolean started;

    public JsonFeed(Listener listener) {
        this.listener = listener;
    }

    /** The first line may be any field of the root object. False once that has ended, or the text is no JSON. */
    public boolean feed(Line line) {
        String brace = started || line.text().stripLeading().startsWith("{") ? "" : "{";
        byte[] bytes = (brace + line.text() + "\n").getBytes(StandardCharsets.UTF_8);
        started = true;
        try {
            ((ByteArrayFeeder) parser.nonBlockingInputFeeder()).feedInput(bytes, 0, bytes.length);
            for (JsonToken token = parser.nextToken();
                    token != JsonToken.NOT_AVAILABLE && token != null;
                    token = parser.nextToken()) {
                take(token, line);
                if (open.isEmpty()) {
                    return false;
                }
            }
            return true;
        } catch (JacksonException notJson) {
            return false;
        }
    }

    private void take(JsonToken token, Line line) {
        if (token.isStructStart()) {
            open.push(path);
        } else if (token.isStructEnd()) {
            path = open.pop();
            if (token == JsonToken.END_OBJECT) {
                listener.endObject(path, line);
            } else {
                listener.endArray(path);
            }
        } else if (token == JsonToken.PROPERTY_NAME) {
            String parent = open.element();
            path = (parent.isEmpty() ? "" : parent + ".") + Words.cut(parser.currentName(), 100);
        } else {
            listener.value(path, parser.getString(), line);
        }
    }
}
