package org.railscope.result;

import org.jspecify.annotations.Nullable;

/**
 * One entry of the timeline: the first report of a finding.
 *
 * @param time by the cluster's clock, as {@code 2026-03-14 02:11:05}, without the year if the input has none; null for a line without a stamp
 * @param id the finding's id
 * @param summary what happened
 * @param host who logged it; null when unknown
 * @param evidence its line
 * @param orderKnown whether it is known to have come after the entry before it
 */
public record Event(
        @Nullable String time,
        String id,
        String summary,
        @Nullable String host,
        Evidence evidence,
        boolean orderKnown) {}
