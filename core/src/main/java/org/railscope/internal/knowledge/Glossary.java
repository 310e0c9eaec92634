package org.railscope.internal.knowledge;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.railscope.internal.knowledge.CodeTables.CodeEntry;
import org.railscope.internal.knowledge.CodeTables.Family;
import org.railscope.internal.knowledge.CodeTables.SxidEntry;
import org.railscope.internal.knowledge.CodeTables.XidEntry;
import org.railscope.internal.model.Words;
import org.railscope.result.Explanation;
import org.railscope.result.Explanation.Detail;
import org.railscope.result.Step;

/** Looks up one thing, as people type or paste it. */
public final class Glossary {
    private static final int MOST_MATCHES = 10;
    private static final Pattern XID =
            Pattern.compile("\\b(s?xid)(?:\\s*\\([^)]{0,40}\\))?[\\s:=#_-]{0,4}(\\d{1,6})\\b");
    private static final Pattern STATUS =
            Pattern.compile("(?:status|verbs|completion|with error|\\bwc)[^\\d]{0,40}(\\d{1,3})\\b");
    private static final Pattern NUMBER = Pattern.compile("(cuda|cuinit|nccl)?[a-z\\s:=#_-]{0,20}(\\d{1,6})");

    private final Knowledge knowledge;

    public Glossary(Knowledge knowledge) {
        this.knowledge = knowledge;
    }

    public List<Explanation> causes() {
        return knowledge.causes().stream().map(this::cause).toList();
    }

    /** Every entry that the term can mean; a bare number can mean several. */
    public List<Explanation> lookUp(String term) {
        return Stream.concat(Topics.named(term).stream(), ofRules(term).stream())
                .toList();
    }

    private List<Explanation> ofRules(String term) {
        String query = term.strip().toLowerCase(Locale.ROOT);
        if (knowledge.isCause(query)) {
            return List.of(cause(knowledge.cause(query)));
        }
        Matcher xid = XID.matcher(query);
        if (xid.find()) {
            int code = Integer.parseInt(xid.group(2));
            return (xid.group(1).equals("xid") ? xid(code) : sxid(code)).toList();
        }
        Matcher status = STATUS.matcher(query);
        if (status.find()) {
            return codes(entry -> entry.family() == Family.VERBS && entry.code() == Integer.parseInt(status.group(1)))
                    .toList();
        }
        Matcher number = NUMBER.matcher(query);
        if (number.matches()) {
            int code = Integer.parseInt(number.group(2));
            Family family = number.group(1) == null ? null : number.group(1).equals("nccl") ? Family.NCCL : Family.CUDA;
            Stream<Explanation> codes =
                    codes(entry -> entry.code() == code && (family == null || entry.family() == family));
            return family != null
                    ? codes.toList()
                    : Stream.of(xid(code), sxid(code), codes)
                            .flatMap(found -> found)
                            .toList();
        }
        // A short name such as "sl" is part of many a title.
        return query.isEmpty() || !Topics.named(query).isEmpty() ? List.of() : byName(query);
    }

    private List<Explanation> byName(String query) {
        String letters = letters(query);
        List<Explanation> codes = codes(entry -> letters(entry.name()).equals(letters)
                        || (entry.family() == Family.VERBS
                                && letters(entry.name()).equals("ibvwc" + letters))
                        || (entry.message().length() > 12
                                && query.contains(entry.message().toLowerCase(Locale.ROOT))))
                .toList();
        if (!codes.isEmpty()) {
            return codes;
        }
        if (knowledge.isSymptom(query)) {
            Detail role = new Detail(
                    "Meaning",
                    "A symptom: it shows that something failed, but not why. Its cause is in a lower layer.");
            return List.of(new Explanation(query, knowledge.asSymptom(query).title(), List.of(role), List.of()));
        }
        return Stream.concat(
                        knowledge.signatures().stream()
                                .filter(signature -> signature.finding().id().equals(query))
                                .map(signature -> new Explanation(
                                        query,
                                        signature.summary().replaceAll("\\{\\w+}", "..."),
                                        List.of(new Detail(
                                                "Kind",
                                                Words.of(signature.finding().role()))),
                                        List.of())),
                        knowledge.causes().stream()
                                .filter(cause -> (cause.id() + " " + cause.title())
                                        .toLowerCase(Locale.ROOT)
                                        .contains(query))
                                .map(this::cause))
                .limit(MOST_MATCHES)
                .toList();
    }

    static String letters(String name) {
        return name.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]", "");
    }

    private Explanation cause(CauseEntry cause) {
        List<Step> steps = Stream.concat(Stream.ofNullable(cause.settle()), cause.next().stream())
                .toList();
        List<Detail> details = details(
                "Meaning", cause.about(),
                "Owner", Words.of(cause.owner()),
                "Action", Words.of(cause.action()),
                "Explains", Words.join(cause.explains()),
                "Won't help", Words.join(cause.wontHelp()),
                "Source", cause.source());
        return new Explanation(cause.id(), cause.title(), details, steps);
    }

    private Stream<Explanation> xid(int code) {
        XidEntry xid = knowledge.tables().xids().get(code);
        if (xid == null) {
            return Stream.of();
        }
        String cause = xid.cause();
        String role = cause != null
                ? cause
                : xid.follows()
                        ? "none: it follows another Xid or a killed process"
                        : "none: it is reported as a warning";
        List<Detail> details = details(
                "Note", xid.note(),
                "Owner", Words.of(xid.owner()),
                "Action", Words.of(xid.action()),
                "NVIDIA says", xid.vendorAction(),
                "Cause", role);
        return Stream.of(new Explanation(
                "Xid " + code,
                xid.title(),
                details,
                cause == null ? List.of() : knowledge.cause(cause).next()));
    }

    private Stream<Explanation> sxid(int code) {
        SxidEntry sxid = knowledge.tables().sxids().get(code);
        if (sxid == null) {
            return Stream.of();
        }
        boolean fatal = sxid.severity() == CodeTables.Severity.FATAL;
        List<Detail> details = details(
                "Note", sxid.note(), "Severity", Words.of(sxid.severity()) + ", unless the log line says otherwise");
        return Stream.of(new Explanation(
                "SXid " + code,
                sxid.title(),
                details,
                fatal ? knowledge.cause("nvlink.switch-error").next() : List.of()));
    }

    private Stream<Explanation> codes(Predicate<CodeEntry> wanted) {
        return knowledge.tables().codes().stream().filter(wanted).map(code -> {
            String family = switch (code.family()) {
                case CUDA -> "CUDA error ";
                case NCCL -> "NCCL result ";
                case VERBS -> "Completion status ";
            };
            List<Detail> details = details(
                    "Message", code.message(), "Meaning", code.meaning(), "Look for", Words.join(code.causes()));
            List<Step> settle = code.causes().stream()
                    .limit(3)
                    .flatMap(id -> Stream.ofNullable(knowledge.cause(id).settle()))
                    .toList();
            return new Explanation(family + code.code(), code.name(), details, settle);
        });
    }

    /** Labels and texts in turn; an empty text is left out. */
    private static List<Detail> details(String... pairs) {
        List<Detail> details = new ArrayList<>();
        for (int i = 0; i < pairs.length; i += 2) {
            if (!pairs[i + 1].isEmpty()) {
                details.add(new Detail(pairs[i], pairs[i + 1]));
            }
        }
        return details;
    }
}
