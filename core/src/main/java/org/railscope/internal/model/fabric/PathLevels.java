package org.railscope.internal.model.fabric;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.railscope.internal.model.Fact;
import org.railscope.internal.model.Guid;

/** The service levels of paths, by the source's node or port GUID and the destination LID. */
public final class PathLevels implements Fact {
    public static final int UNKNOWN = -1;

    private final Map<Long, byte[]> bySource = new HashMap<>();
    private final long line;

    public PathLevels(long line) {
        this.line = line;
    }

    /** Only while it is being read or merged. */
    public void put(long source, int lid, int sl) {
        byte[] levels = bySource.getOrDefault(source, new byte[0]);
        if (lid >= levels.length) {
            levels = Arrays.copyOf(levels, Math.max(lid + 1, Math.min(Port.LAST_UNICAST_LID + 1, 2 * levels.length)));
            bySource.put(source, levels);
        }
        levels[lid] = (byte) (sl + 1);
    }

    public void putAll(PathLevels others) {
        others.bySource.forEach((source, levels) -> {
            for (int lid = levels.length - 1; lid > 0; lid--) {
                if (levels[lid] != 0) {
                    put(source, lid, levels[lid] - 1);
                }
            }
        });
    }

    public int of(Port source, int lid) {
        int level = of(source.node().guid(), lid);
        return level != UNKNOWN || source.guid() == null ? level : of(source.guid(), lid);
    }

    private int of(Guid source, int lid) {
        byte[] levels = bySource.get(source.value());
        return levels == null || lid >= levels.length ? UNKNOWN : levels[lid] - 1;
    }

    /** A bit for each SL that a path uses. */
    public int used() {
        int used = 0;
        for (byte[] levels : bySource.values()) {
            for (byte level : levels) {
                used |= 1 << level >> 1;
            }
        }
        return used;
    }

    @Override
    public String key() {
        return Long.toString(line);
    }
}
