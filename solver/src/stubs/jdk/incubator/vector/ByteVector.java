package jdk.incubator.vector;

public abstract class ByteVector extends Vector<Byte> {
    public static native ByteVector fromArray(VectorSpecies<Byte> species, byte[] array, int at);
}
