package org.railscope.result;

import java.util.List;

/** One frame of a capture. It is valid only during the call that it is passed to. */
public interface DecodedPacket {
    /** Its number, from 1. */
    long frame();

    /** One line: time, addresses, operation and whatever is wrong. */
    String summary();

    /** The value of a field by tshark's name, as tshark prints it; empty when the packet has no such field. */
    String field(String name);

    /** Every field, in the order of the bytes. */
    List<Field> fields();

    /** A copy of the captured bytes. */
    byte[] bytes();

    /**
     * One field.
     *
     * @param header the header that it belongs to
     * @param label what it is, in words
     * @param name the name for {@link #field}; empty when it has none
     * @param value its value
     * @param meaning what that value stands for; empty when it is only a number
     * @param offset its first byte in {@link #bytes}
     * @param length the number of bytes that it touches
     */
    record Field(String header, String label, String name, String value, String meaning, int offset, int length) {}
}
