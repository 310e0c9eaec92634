/** Results as text, JSON and Markdown. Text from the input stays text in each. */
@NullMarked
package org.railscope.internal.report;

import org.jspecify.annotations.NullMarked;
