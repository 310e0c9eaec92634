/** Readers for nccl-tests, perftest, dcgmi diag and nvbandwidth. */
@NullMarked
package org.railscope.internal.formats.benchmark;

import org.jspecify.annotations.NullMarked;
