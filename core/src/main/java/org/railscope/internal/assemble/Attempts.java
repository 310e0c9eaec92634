package org.railscope.internal.assemble;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.railscope.internal.model.Facts;
import org.railscope.internal.model.Observed;
import org.railscope.internal.model.Reading;
import org.railscope.internal.model.Stamp;
import org.railscope.internal.model.job.AttemptStart;
import org.railscope.internal.model.job.SchedulerJob;
import org.railscope.result.Evidence;
import org.railscope.result.ReadInput;
import org.railscope.result.Unread;

/** Splits what a job printed by attempt. An attempt's age counts back from the last, which has age 0. */
public final class Attempts {
    /** As in torchrun's log folders. */
    private static final Pattern FOLDER = Pattern.compile("(?:^|/)attempt_(\\d{1,6})/");

    private final Reading reading;
    private final Map<String, List<Long>> startsByFile = new HashMap<>();
    private final Map<String, Integer> agesByFolder = new HashMap<>();
    private final Map<Evidence, Integer> agesOfRows = new HashMap<>();
    private int oldest;

    public Attempts(Reading reading) {
        this.reading = reading;
        for (Observed<AttemptStart> start : reading.facts().all(AttemptStart.class)) {
            List<Long> starts = startsByFile.computeIfAbsent(start.evidence().file(), file -> new ArrayList<>());
            starts.add(start.fact().line());
            oldest = Math.max(oldest, starts.size());
        }
        ageFolders();
        ageRows();
    }

    private void ageFolders() {
        Map<String, Integer> numbers = new HashMap<>();
        // A last attempt that went well may have printed nothing that is recognised.
        Stream.concat(
                        reading.read().stream().map(ReadInput::file),
                        reading.unread().stream().map(Unread::file))
                .forEach(file -> {
                    Matcher folder = FOLDER.matcher(file);
                    if (folder.find()) {
                        numbers.put(file, Integer.parseInt(folder.group(1)));
                    }
                });
        NavigableSet<Integer> present = new TreeSet<>(numbers.values());
        numbers.forEach((file, number) ->
                agesByFolder.put(file, present.tailSet(number, false).size()));
        oldest = Math.max(oldest, present.size() - 1);
    }

    /** {@code sacct --duplicates} lists a requeued job once for each start, each followed by its steps. */
    private void ageRows() {
        List<Observed<SchedulerJob>> rows = reading.facts().all(SchedulerJob.class);
        NavigableSet<Long> starts = new TreeSet<>();
        for (Observed<SchedulerJob> row : rows) {
            if (!row.fact().step() && row.fact().start() != null) {
                starts.add(row.fact().start().localSeconds());
            }
        }
        int age = 0;
        for (Observed<SchedulerJob> row : rows) {
            Stamp start = row.fact().start();
            age = start != null
                    ? starts.tailSet(start.localSeconds(), false).size()
                    : row.fact().step() ? age : 0;
            agesOfRows.put(row.evidence(), age);
            oldest = Math.max(oldest, age);
        }
    }

    public int count() {
        return oldest + 1;
    }

    /** -1 for what a node printed, which belongs to no attempt. */
    private int ageOf(Observed<?> seen) {
        if (seen.fact() instanceof SchedulerJob) {
            return agesOfRows.getOrDefault(seen.evidence(), 0);
        }
        if (!seen.fact().isFromJob()) {
            return -1;
        }
        int age = agesByFolder.getOrDefault(seen.evidence().file(), 0);
        for (long start : startsByFile.getOrDefault(seen.evidence().file(), List.of())) {
            age += start > seen.evidence().line() ? 1 : 0;
        }
        return age;
    }

    /** One attempt, with everything that the nodes logged. */
    public Reading ofAge(int age) {
        if (oldest == 0) {
            return reading;
        }
        Facts facts = reading.facts().filter(seen -> ageOf(seen) == age || ageOf(seen) < 0);
        return new Reading(facts, reading.read(), reading.unread(), reading.jobFiles(), reading.hasKernelLog());
    }
}
