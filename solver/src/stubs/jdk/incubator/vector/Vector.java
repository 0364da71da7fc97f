package jdk.incubator.vector;

public abstract class Vector<E> {
    public abstract IntVector reinterpretAsInts();
}
