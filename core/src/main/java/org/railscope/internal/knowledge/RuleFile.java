package org.railscope.internal.knowledge;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.input.Tree;
import org.railscope.internal.knowledge.CodeTables.CodeEntry;
import org.railscope.internal.knowledge.CodeTables.SxidEntry;
import org.railscope.internal.knowledge.CodeTables.XidEntry;
import org.railscope.internal.model.Words;
import org.railscope.result.Action;
import org.railscope.result.Confidence;
import org.railscope.result.Owner;
import org.railscope.result.Step;

/** Turns the entries of one rules file into records. {@link RuleValidator} holds the checks that cost time. */
final class RuleFile {
    private static final int VERSION = 1;
    private static final Role[] OTHERWISE = {Role.WARNING, Role.NOISE, Role.NOTHING};

    private final Entry root;
    private final boolean fromSite;

    RuleFile(String name, Tree tree, boolean fromSite) {
        this.root = new Entry(name, tree);
        this.fromSite = fromSite;
        if (!root.has("version")) {
            throw root.bad("version", "the file must say 'version: " + VERSION + "'");
        }
        if (root.number("version") != VERSION) {
            throw root.bad(
                    "version", "this railscope reads rules of version " + VERSION + ", not " + root.text("version"));
        }
    }

    Entry root() {
        return root;
    }

    List<Signature> signatures() {
        List<Signature> signatures = new ArrayList<>();
        for (Entry entry : root.children("signatures")) {
            signatures.add(signature(entry));
        }
        return signatures;
    }

    Signature signature(Entry entry) {
        Signature.Yield finding = finding(entry);
        return new Signature(
                entry.text("id"),
                entry.text("tool", root.text("tool", "site rules")),
                (entry.has("origin") ? entry : root).choice("origin", Origin.values(), Origin.JOB),
                entry.texts("anchor"),
                pattern(entry.optional("pattern")),
                pattern(entry.optional("except")),
                finding,
                new Condition(
                        entry.texts("needs"),
                        entry.texts("unless"),
                        entry.number("atLeast", 1),
                        entry.choice("otherwise", OTHERWISE, Role.WARNING)),
                finding.role() == Role.NOTHING ? "" : entry.text("summary"),
                entry.texts("sets"),
                entry.texts("clears"));
    }

    private @Nullable LinePattern pattern(@Nullable String expression) {
        return expression == null ? null : new LinePattern(expression, fromSite);
    }

    private static Signature.Yield finding(Entry entry) {
        if (entry.has("cause")) {
            return new Signature.Yield(
                    Role.CAUSE,
                    entry.text("cause"),
                    entry.optional("symptom"),
                    entry.choice("confidence", Confidence.values()),
                    entry.flag("weak"),
                    entry.has("owner") ? entry.choice("owner", Owner.values()) : null,
                    entry.has("action") ? entry.choice("action", Action.values()) : null);
        }
        Role role = entry.has("symptom")
                ? Role.SYMPTOM
                : entry.has("warning") ? Role.WARNING : entry.has("noise") ? Role.NOISE : Role.NOTHING;
        String id = role == Role.NOTHING ? "" : entry.text(Words.of(role));
        return new Signature.Yield(role, id, null, Confidence.POSSIBLE, false, null, null);
    }

    List<CauseEntry> causes() {
        return root.children("causes").stream().map(RuleFile::cause).toList();
    }

    private static CauseEntry cause(Entry entry) {
        Set<CauseEntry.Trait> traits = new HashSet<>();
        for (CauseEntry.Trait trait : CauseEntry.Trait.values()) {
            String key = switch (trait) {
                case DEGRADES -> "degrades";
                case LASTS -> "lasts";
                case SURVIVES_REBOOT -> "survivesReboot";
                case VICTIMS_REPORT -> "victimsReport";
            };
            if (entry.flag(key)) {
                traits.add(trait);
            }
        }
        List<Step> next = new ArrayList<>();
        for (Entry step : entry.children("next")) {
            next.add(step(step));
        }
        return new CauseEntry(
                entry.text("id"),
                entry.text("title"),
                entry.text("about", ""),
                entry.choice("owner", Owner.values()),
                entry.choice("action", Action.values()),
                entry.choice("stage", Stage.values(), Stage.APPLICATION),
                traits,
                entry.texts("explains"),
                entry.has("settle") ? step(entry.child("settle")) : null,
                next,
                entry.texts("wontHelp"),
                String.join("; ", entry.texts("source")));
    }

    private static Step step(Entry entry) {
        return new Step(entry.text("do"), entry.optional("run"));
    }

    List<SymptomEntry> symptoms() {
        return root.children("symptoms").stream()
                .map(entry -> new SymptomEntry(
                        entry.text("id"),
                        entry.text("title"),
                        entry.choice("stage", Stage.values(), Stage.APPLICATION)))
                .toList();
    }

    List<Platform> platforms() {
        return root.children("platforms").stream()
                .map(entry -> new Platform(
                        entry.text("name"),
                        entry.texts("gpuIds"),
                        entry.texts("gpuNames"),
                        entry.text("switchId", ""),
                        entry.number("gpus"),
                        entry.number("switches", 0),
                        entry.number("nvlinks", 0),
                        entry.flag("fabricManager"),
                        entry.flag("fabricState"),
                        entry.number("nvlinkGigabytes", 0),
                        entry.number("pcieGigabytes", 0)))
                .toList();
    }

    List<XidEntry> xids() {
        return root.children("xids").stream()
                .map(entry -> new XidEntry(
                        entry.number("code"),
                        entry.text("title"),
                        entry.choice("owner", Owner.values(), Owner.UNKNOWN),
                        entry.choice("action", Action.values(), Action.INVESTIGATE),
                        entry.text("vendorAction", ""),
                        entry.text("note", ""),
                        entry.optional("cause"),
                        entry.has("cause") ? entry.choice("confidence", Confidence.values()) : Confidence.POSSIBLE,
                        entry.flag("weak"),
                        entry.flag("follows")))
                .toList();
    }

    List<SxidEntry> sxids() {
        return root.children("sxids").stream()
                .map(entry -> new SxidEntry(
                        entry.number("code"),
                        entry.text("title"),
                        entry.choice("severity", CodeTables.Severity.values()),
                        entry.text("note", "")))
                .toList();
    }

    List<CodeEntry> codes() {
        return root.children("codes").stream()
                .map(entry -> new CodeEntry(
                        entry.choice("family", CodeTables.Family.values()),
                        entry.number("code"),
                        entry.text("name"),
                        entry.text("message", ""),
                        entry.text("meaning", ""),
                        entry.texts("causes")))
                .toList();
    }
}
