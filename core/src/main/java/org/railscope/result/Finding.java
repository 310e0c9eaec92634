package org.railscope.result;

import java.util.List;

/**
 * One thing that the input shows. Like lines are folded into one finding.
 *
 * @param id its kind, as {@code layer.what}
 * @param summary one sentence
 * @param evidence the deciding lines; a sample when there are many
 * @param hosts the hosts at fault, not the victims
 * @param ranks the ranks at fault, not the victims
 * @param ports the fabric ports at fault
 * @param notes what else matters: what was inferred, what cannot be known, why it is only a warning
 * @param seen how often and where it was reported
 */
public record Finding(
        String id,
        String summary,
        List<Evidence> evidence,
        List<String> hosts,
        List<Integer> ranks,
        List<PortRef> ports,
        List<String> notes,
        Seen seen) {
    public Finding {
        evidence = List.copyOf(evidence);
        hosts = List.copyOf(hosts);
        ranks = List.copyOf(ranks);
        ports = List.copyOf(ports);
        notes = List.copyOf(notes);
    }

    /**
     * Who reported a finding, victims included.
     *
     * @param count the number of reports folded into the finding
     * @param hosts a host list such as {@code gpu[003-017]}; empty when unknown
     * @param ranks rank ranges such as {@code 0-6,8}; empty when unknown
     */
    public record Seen(long count, String hosts, String ranks) {}
}
