/** What NCCL does with its settings on each host, what is wrong with that, and what to set or test. */
@NullMarked
package org.railscope.internal.checks.env;

import org.jspecify.annotations.NullMarked;
