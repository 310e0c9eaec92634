package org.railscope.internal.formats;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.input.Limits;
import org.railscope.internal.input.Line;
import org.railscope.internal.model.Words;
import org.railscope.internal.model.wiring.Claims;
import org.railscope.internal.model.wiring.Part;
import org.railscope.internal.model.wiring.Trait;

/** Gathers what one listing says of a host's wiring, to hand it over as one fact. */
public final class Listing {
    private static final Pattern FILTER = Pattern.compile("[|<]");

    private final FactSink out;
    private List<Claims.Claim<?>> claims = new ArrayList<>();
    private final StringBuilder lines = new StringBuilder();
    private @Nullable Line first;
    private @Nullable Line last;

    public Listing(FactSink out) {
        this.out = out;
    }

    /** Does nothing when the value is unknown. */
    public <T> void add(Part part, Trait<T> trait, @Nullable T value, Line line) {
        if (value == null || claims.size() >= Limits.FACTS) {
            return;
        }
        claims.add(new Claims.Claim<>(part, trait, value, line.evidence()));
        if (first == null) {
            first = line;
            lines.append(line.command());
        }
        if (last == null || last.number() != line.number()) {
            lines.append(Words.cut(line.text(), Limits.EVIDENCE_CHARS));
        }
        last = line;
    }

    public boolean isEmpty() {
        return claims.isEmpty();
    }

    /** Notes that nothing is left out, unless the command is shown and is not of this form, or is filtered. */
    public void coversAll(Trait<Boolean> what, Pattern wholeCommand) {
        if (first != null) {
            String command = first.command().strip();
            if (command.isEmpty()
                    || (!FILTER.matcher(command).find()
                            && wholeCommand.matcher(command).find())) {
                add(Part.HOST, what, true, first);
            }
        }
    }

    /** Whether the driver's numbers of the listed devices have a gap that bonds do not explain: a sign of a selection. */
    public boolean skipsDevices() {
        Set<String> devices = new HashSet<>();
        int highest = -1;
        int bonds = 0;
        for (Claims.Claim<?> claim : claims) {
            String name = claim.part().name();
            if (claim.part().kind() == Part.Kind.PORT && name.startsWith("mlx5_") && devices.add(name)) {
                highest = Math.max(
                        highest, Objects.requireNonNullElse(Values.number(name.substring("mlx5_".length())), -1));
                bonds += name.contains("_bond_") ? 1 : 0;
            }
        }
        return highest >= devices.size() + bonds;
    }

    /** Whether a prompt shows the command. */
    public boolean hasCommand() {
        return first != null && !first.command().isEmpty();
    }

    public void close() {
        if (first != null) {
            out.add(new Claims(lines.toString(), claims), first);
        }
        claims = new ArrayList<>();
        lines.setLength(0);
        first = null;
        last = null;
    }
}
