package org.railscope.internal.assemble.wiring;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.model.Observed;
import org.railscope.internal.model.Printer;
import org.railscope.internal.model.SysfsNames;

/** Decides which inputs describe the same host when some of them name none. */
final class HostGroups {
    /** The folders into which a snapshot or a sosreport sorts the files of one host. */
    private static final Pattern WITHIN_HOST =
            Pattern.compile("(?:^|(?<=/))(?:sos_commands|commands|proc|etc|var/log)/");

    private final Map<String, Set<String>> namesByFolder = new HashMap<>();
    private final Set<String> unnamedFolders = new HashSet<>();
    private final Map<String, String> folders = new HashMap<>();

    /** A host's name, or else its folder and the launcher's task that printed there. */
    record Key(@Nullable String name, String folder, int task) {}

    void note(Observed<?> seen) {
        String host = seen.host();
        if (host == null) {
            unnamedFolders.add(folderOf(seen));
        } else {
            namesByFolder
                    .computeIfAbsent(folderOf(seen), folder -> new HashSet<>())
                    .add(host);
        }
    }

    /** Call it after everything has been noted. */
    Key of(Observed<?> seen) {
        if (seen.host() != null) {
            return new Key(seen.host(), "", Printer.UNKNOWN);
        }
        String folder = folderOf(seen);
        int task = seen.printer().task();
        if (task != Printer.UNKNOWN) {
            return new Key(null, folder, task);
        }
        if (!namesByFolder.containsKey(folder)) {
            folder = soleFolderBelow(folder);
        }
        Set<String> names = namesByFolder.getOrDefault(folder, Set.of());
        return names.size() == 1 ? new Key(names.iterator().next(), "", task) : new Key(null, folder, task);
    }

    /** Files beside the only folder or archive that holds a host's belong with it. */
    private String soleFolderBelow(String folder) {
        List<String> below = Stream.concat(unnamedFolders.stream(), namesByFolder.keySet().stream())
                .filter(other -> other.startsWith(folder) && !other.equals(folder))
                .distinct()
                .limit(2)
                .toList();
        return below.size() == 1 ? soleFolderBelow(below.get(0)) : folder;
    }

    private String folderOf(Observed<?> seen) {
        return folders.computeIfAbsent(seen.evidence().file(), file -> {
            String outside = SysfsNames.outside(file);
            Matcher within = WITHIN_HOST.matcher(outside);
            return outside.substring(0, within.find() ? within.start() : outside.lastIndexOf('/') + 1);
        });
    }
}
