package org.railscope.internal.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.railscope.internal.model.HostNames;
import org.railscope.internal.model.Words;
import org.railscope.result.ClusterMap;
import org.railscope.result.Drift;
import org.railscope.result.Finding;

/** A change, a warning or an unread input of a map, in words. */
public record MapNote(String label, String text) {
    public static List<MapNote> of(ClusterMap map) {
        List<MapNote> notes = new ArrayList<>();
        Drift drift = map.drift();
        if (drift != null) {
            drift.changes().forEach(change -> notes.add(of(change)));
            drift.notCompared().forEach(text -> notes.add(new MapNote("Not compared", text)));
        }
        for (Finding warning : map.warnings()) {
            String places = Words.join(
                    warning.evidence().stream().limit(3).map(Phrases::location).toList());
            notes.add(new MapNote(
                    warning.id().equals("map.conflict") ? "Conflict" : "Inventory",
                    (warning.hosts().isEmpty() ? "" : HostNames.fold(warning.hosts()) + ": ")
                            + warning.summary()
                            + (places.isEmpty() ? "" : " (" + places + ")")));
        }
        map.unread().forEach(unread -> notes.add(new MapNote("Unread", unread.file() + ": " + unread.reason())));
        return notes;
    }

    private static MapNote of(Drift.Change change) {
        String detail = change.before() != null && change.after() != null
                ? change.before() + " -> " + change.after()
                : change.before() != null ? "was " + change.before() : Objects.requireNonNullElse(change.after(), "");
        return new MapNote(
                Words.capitalised(Words.of(change.kind())),
                change.host() + (change.name().equals(change.after()) ? "" : " " + change.name()) + ": " + detail);
    }
}
