package org.railscope.result;

import java.util.List;

/**
 * One entry of railscope's knowledge.
 *
 * @param term what it is looked up by, such as {@code Xid 79} or a cause id
 * @param title its name
 * @param details what is known of it, in reading order
 * @param next what to do about it
 */
public record Explanation(String term, String title, List<Detail> details, List<Step> next) {
    public Explanation {
        details = List.copyOf(details);
        next = List.copyOf(next);
    }

    /**
     * One labelled statement.
     *
     * @param label such as {@code Owner}
     * @param text its value
     */
    public record Detail(String label, String text) {}
}
