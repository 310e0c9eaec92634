package org.railscope.internal.input;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.model.HostNames;

/** Follows the shell prompts and headings of a paste, which tell the host and command of the lines below them. */
public final class Sections {
    /** What makes the scan stop at the first heading. Later ones are seen because every line is then read. */
    public static final List<String> ANCHORS = List.of(
            " dmesg",
            " lspci",
            " nvidia-smi",
            "journalctl",
            " ibstat",
            " ibv_dev",
            "systemctl ",
            " ulimit",
            "ipmitool ",
            "---------------",
            "uname: Linux ");

    private static final int WATCHED_LINES = 5000;
    private static final String CLUSH_RULE = "---------------";
    private static final Pattern PROMPT = Pattern.compile(
            "(?:\\(\\S{1,40}\\) ?)?\\[?[\\w.-]{1,64}@([\\w.-]{1,253})"
                    + "[: ][^$#%]{0,200}[$#%](?: (.*)|$)|\\$ (.*)"
                    + "|(?:[#%>] |/usr/bin/|/sbin/)((?:sudo )?(?:lspci|dmesg|nvidia-smi|journalctl|ibstat|ibv_dev|ls |cat ).*)");
    private static final Pattern REMOTE = Pattern.compile("(?:sudo )?ssh (?:[\\w.-]{1,64}@)?(\\w[\\w.-]{0,252}) .*");
    private static final Pattern ELSEWHERE = Pattern.compile(
            "\\b(?:ssh|pdsh|clush|srun|sbatch|sacct|scontrol|mpirun|mpiexec|kubectl|oc|ansible|cat|tail|less|more)\\b");
    private static final Pattern CLUSH_HOSTS = Pattern.compile("(\\S{1,4096})(?: \\(\\d{1,6}\\))?");
    private static final Pattern BUG_REPORT_HOST = Pattern.compile("uname: Linux (\\S{1,253}) .*");

    private List<String> hosts = List.of();
    private @Nullable String reportHost;
    private String command = "";
    private int linesToWatch;
    private boolean afterRule;
    private List<String> pendingHosts = List.of();

    public boolean wantsEveryLine() {
        return linesToWatch > 0 || afterRule || !pendingHosts.isEmpty();
    }

    /** Takes note of a line. Returns true when it starts another section. */
    public boolean startsSection(Line line) {
        String text = line.text().strip();
        linesToWatch = Math.max(0, linesToWatch - 1);
        if (followClush(text)) {
            return true;
        }
        if (text.startsWith("```") || text.startsWith("________")) {
            return start(List.of(), "");
        }
        if (text.startsWith("uname: ")) {
            Matcher report = BUG_REPORT_HOST.matcher(text);
            reportHost = report.matches() ? HostNames.shortName(report.group(1)) : reportHost;
        }
        if (text.isEmpty() || text.length() > 2000 || (text.indexOf('@') < 0 && "$#%>/".indexOf(text.charAt(0)) < 0)) {
            return false;
        }
        Matcher prompt = PROMPT.matcher(text);
        if (!prompt.matches()) {
            return false;
        }
        String typed = "";
        for (int group = 2; group <= prompt.groupCount(); group++) {
            typed = prompt.group(group) == null ? typed : prompt.group(group);
        }
        return start(hostOf(prompt.group(1), typed), typed);
    }

    private static List<String> hostOf(@Nullable String promptHost, String command) {
        Matcher remote = REMOTE.matcher(command);
        boolean local = command.contains(" /proc/") || command.contains(" /var/log/") || command.contains("dmesg");
        boolean elsewhere =
                ELSEWHERE.matcher(command).find() && !(local && command.matches("(?:sudo )?(?:cat|tail|dmesg) .*"));
        String host = HostNames.shortName(remote.matches() ? remote.group(1) : elsewhere ? null : promptHost);
        return host == null ? List.of() : List.of(host);
    }

    /** {@code clush -b} and dshbak put a host list between two rules. */
    private boolean followClush(String text) {
        boolean isRule = text.equals(CLUSH_RULE) || text.equals(CLUSH_RULE + "-");
        List<String> named = pendingHosts;
        pendingHosts = List.of();
        if (isRule && !named.isEmpty()) {
            afterRule = false;
            return start(named, command);
        }
        if (afterRule) {
            Matcher heading = CLUSH_HOSTS.matcher(text);
            pendingHosts = heading.matches() ? HostNames.expand(heading.group(1)) : List.of();
        }
        afterRule = isRule;
        return false;
    }

    private boolean start(List<String> sectionHosts, String sectionCommand) {
        hosts = sectionHosts;
        command = sectionCommand;
        linesToWatch = hosts.isEmpty() && command.isEmpty() ? 0 : WATCHED_LINES;
        return true;
    }

    public String command() {
        return command;
    }

    /** The line with its section's command, once for each host that printed it. */
    public List<Line> place(Line line) {
        Line placed = command.isEmpty()
                ? line
                : new Line(line.text(), line.printer(), line.sighting(), line.fromKernel(), command);
        if (line.printer().host() != null || (hosts.isEmpty() && reportHost == null)) {
            return List.of(placed);
        }
        if (hosts.isEmpty()) {
            return List.of(placed.withPrinter(line.printer().withHost(reportHost)));
        }
        return hosts.stream()
                .map(host -> placed.withPrinter(line.printer().withHost(host)))
                .toList();
    }
}
