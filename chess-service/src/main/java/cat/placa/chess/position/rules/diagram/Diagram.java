package cat.placa.chess.position.rules.diagram;

import static java.util.Objects.requireNonNull;

import cat.placa.chess.rules.Bitboards;
import cat.placa.chess.rules.Color;
import cat.placa.chess.rules.Piece;
import cat.placa.chess.rules.Pin;
import cat.placa.chess.rules.Position;
import cat.placa.chess.rules.Square;
import cat.placa.chess.rules.notation.FenWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Locale;

/** A position as an SVG that needs no other file, with its checks as arrows and its pins as dashed lines. */
public final class Diagram {
    private static final int SQUARE = 100;
    private static final String PIECE_ART = loadPieceSymbols();
    private static final String SVG_HEADER = """
            <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 800 800" width="480" height="480" role="img">
            <title>%s</title>
            <defs>%s
            <marker id="tip" viewBox="0 0 4 4" refX="2" refY="2" markerWidth="3" markerHeight="3" orient="auto"><path d="M0 0L4 2L0 4z" fill="#c62828"/></marker>
            </defs>
            """;

    private final Position position;
    private final boolean flipped;
    private final StringBuilder svg = new StringBuilder();

    private Diagram(Position position, boolean flipped) {
        this.position = position;
        this.flipped = flipped;
    }

    public static String of(Position position, boolean flipped) {
        return new Diagram(position, flipped).draw();
    }

    private String draw() {
        Square king = new Square(position.board().king(position.turn()));
        append(SVG_HEADER, FenWriter.write(position), PIECE_ART);
        Square.allIn(Bitboards.ALL).forEach(this::drawSquare);
        if (position.checkers() != 0) {
            append(
                    "<circle cx='%d' cy='%d' r='48' fill='#e53935' opacity='.6'/>",
                    left(king) + SQUARE / 2, top(king) + SQUARE / 2);
        }
        Pin.allIn(position)
                .forEach(pin -> drawLine(
                        pin.by(), king, "class='pin' stroke='#1565c0' stroke-width='9' stroke-dasharray='18 12'"));
        Square.allIn(position.board().occupied()).forEach(this::drawPiece);
        Square.allIn(position.checkers())
                .forEach(checker -> drawLine(
                        checker, king, "class='check' stroke='#c62828' stroke-width='13' marker-end='url(#tip)'"));
        return svg.append("</svg>\n").toString();
    }

    private void drawSquare(Square square) {
        String colour = (square.bit() & Bitboards.LIGHT_SQUARES) != 0 ? "#efe3cb" : "#b08d63";
        append("<rect x='%d' y='%d' width='100' height='100' fill='%s'/>", left(square), top(square), colour);
        if (top(square) == 7 * SQUARE) {
            drawLabel(left(square) + 85, top(square) + 94, square.toString().charAt(0));
        }
        if (left(square) == 0) {
            drawLabel(4, top(square) + 19, square.toString().charAt(1));
        }
    }

    private void drawLabel(int x, int y, char label) {
        append("<text x='%d' y='%d' font-family='sans-serif' font-size='18' fill='#43301c'>%c</text>", x, y, label);
    }

    private void drawPiece(Square square) {
        Piece piece = position.board().pieceAt(square.index());
        String paint = piece.color() == Color.WHITE
                ? "fill='#fffdf7' stroke='#23201c' color='#23201c'"
                : "fill='#37332f' stroke='#141210' color='#e9e2d5'";
        append(
                "<use href='#%s' x='%d' y='%d' width='100' height='100' %s/>",
                piece.role().name().toLowerCase(Locale.ROOT), left(square), top(square), paint);
    }

    /** The line stops short of both squares' centres, so that the pieces stay visible. */
    private void drawLine(Square from, Square to, String style) {
        double angle = Math.atan2(top(to) - top(from), left(to) - left(from));
        long insetX = Math.round(38 * Math.cos(angle));
        long insetY = Math.round(38 * Math.sin(angle));
        int centre = SQUARE / 2;
        append(
                "<line x1='%d' y1='%d' x2='%d' y2='%d' opacity='.85' %s/>",
                left(from) + centre + insetX,
                top(from) + centre + insetY,
                left(to) + centre - insetX,
                top(to) + centre - insetY,
                style);
    }

    private int left(Square square) {
        return SQUARE * (flipped ? 7 - square.file() : square.file());
    }

    private int top(Square square) {
        return SQUARE * (flipped ? square.rank() : 7 - square.rank());
    }

    @SuppressWarnings("AnnotateFormatMethod")
    private void append(String markup, Object... values) {
        svg.append(String.format(Locale.ROOT, markup, values)).append('\n');
    }

    private static String loadPieceSymbols() {
        try (InputStream file = requireNonNull(Diagram.class.getResourceAsStream("/META-INF/resources/pieces.svg"))) {
            String art = new String(file.readAllBytes(), StandardCharsets.UTF_8);
            return art.substring(art.indexOf("<symbol"), art.lastIndexOf("</svg>"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
