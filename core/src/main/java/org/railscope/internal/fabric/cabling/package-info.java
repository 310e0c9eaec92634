/** The cables of both kinds of fabric as one graph: names, tiers and what a loss cuts off. */
@NullMarked
package org.railscope.internal.fabric.cabling;

import org.jspecify.annotations.NullMarked;
