package org.railscope.internal.fleet;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * All that is kept of a snapshot.
 *
 * @param host as the snapshot has it, with any domain
 * @param folder what the names of its members start with
 * @param gpu the PCI id of its GPUs; empty without any
 * @param wholeFamilies those in which an item that is not there is absent, and not unknown
 */
public record Profile(
        String host,
        long epochSeconds,
        String folder,
        String make,
        String gpu,
        Map<String, Cell> items,
        Map<String, Cell> wholeFamilies) {
    /** An item's name up to its first dot. */
    static String family(String item) {
        int dot = item.indexOf('.');
        return dot < 0 ? item : item.substring(0, dot);
    }

    /** Null when the snapshot does not tell. */
    @Nullable
    Cell get(String item) {
        Cell cell = items.get(item);
        Cell listing = cell == null ? wholeFamilies.get(family(item)) : null;
        return listing == null ? cell : listing.with(item.startsWith("count.") ? "0" : "absent");
    }

    Profile named(String name) {
        return new Profile(name, epochSeconds, folder, make, gpu, items, wholeFamilies);
    }
}
