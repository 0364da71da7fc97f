package io.gridjudge.judge.goal.importer;

import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** An element of an XML file. */
record XmlElement(Element element) {
    /** A document type is refused, since its entities could name any file or address. */
    static XmlElement parse(String xml) throws SAXException, IOException {
        try {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
            factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
            factory.setAttribute("jdk.xml.maxElementDepth", 100);
            DocumentBuilder builder = factory.newDocumentBuilder();
            // The built-in one prints.
            builder.setErrorHandler(new DefaultHandler());
            return new XmlElement(builder.parse(new InputSource(new StringReader(xml.strip())))
                    .getDocumentElement());
        } catch (ParserConfigurationException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Returns an empty text for one that is absent. */
    String attribute(String name) {
        return element.getAttribute(name).strip();
    }

    /** Takes the names of nested elements, as in {@code assets/checker}. */
    List<XmlElement> all(String path) {
        String[] steps = path.split("/", 2);
        List<XmlElement> found = new ArrayList<>();
        for (Node node = element.getFirstChild(); node != null; node = node.getNextSibling()) {
            if (node instanceof Element child && child.getTagName().equals(steps[0])) {
                found.addAll(steps.length == 1 ? List.of(new XmlElement(child)) : new XmlElement(child).all(steps[1]));
            }
        }
        return found;
    }

    Optional<XmlElement> first(String path) {
        return all(path).stream().findFirst();
    }

    /** Returns an empty text if there is no such element. */
    String text(String path) {
        return first(path).map(found -> found.element.getTextContent().strip()).orElse("");
    }
}
