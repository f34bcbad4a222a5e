import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/** Draws the game's icon, and writes it in each system's format into the folder that it is given. The build runs it. */
public final class MakeIcons {
    /** The drawing is this many units wide and high. */
    private static final double UNITS = 100;

    private static final Color SNAKE = new Color(0x4375ea);

    private MakeIcons() {}

    public static void main(String[] args) throws IOException {
        Path folder = Files.createDirectories(Path.of(args[0]));
        byte[] large = png(256);
        for (int side : new int[] {48, 64, 128, 256}) {
            Files.write(folder.resolve("snakefx-" + side + ".png"), png(side));
        }
        Files.write(folder.resolve("snakefx.ico"), ico(large));
        Files.write(folder.resolve("snakefx.icns"), icns(large));
    }

    private static byte[] png(int pixels) throws IOException {
        var image = new BufferedImage(pixels, pixels, BufferedImage.TYPE_INT_ARGB);
        Graphics2D g = image.createGraphics();
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        g.scale(pixels / UNITS, pixels / UNITS);
        draw(g);
        g.dispose();
        var bytes = new ByteArrayOutputStream();
        ImageIO.write(image, "png", bytes);
        return bytes.toByteArray();
    }

    /** A snake in the shape of an S, about to eat. */
    private static void draw(Graphics2D g) {
        g.setColor(new Color(0x558a34));
        g.fill(new RoundRectangle2D.Double(3, 3, 94, 94, 40, 40));
        g.setColor(new Color(0xabd652));
        g.fill(new RoundRectangle2D.Double(8, 8, 84, 84, 30, 30));

        var body = new Path2D.Double();
        body.moveTo(27, 74);
        body.lineTo(61, 74);
        body.curveTo(77, 74, 77, 51, 61, 51);
        body.lineTo(37, 51);
        body.curveTo(21, 51, 21, 28, 37, 28);
        body.lineTo(54, 28);
        g.setColor(SNAKE);
        g.setStroke(new BasicStroke(15, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        g.draw(body);
        for (double y : new double[] {22.5, 33.5}) {
            disc(g, SNAKE, 49, y, 5.4);
            disc(g, Color.WHITE, 49, y, 4);
            disc(g, new Color(0x16264f), 50.2, y, 2.1);
        }
        disc(g, new Color(0xe7442e), 75, 29, 8);
        disc(g, new Color(0x2f8f3a), 78, 20.5, 3);
    }

    private static void disc(Graphics2D g, Color colour, double x, double y, double radius) {
        g.setColor(colour);
        g.fill(new Ellipse2D.Double(x - radius, y - radius, 2 * radius, 2 * radius));
    }

    /** A directory of one entry, and a PNG of 256 pixels, which the format writes as a size of 0. */
    private static byte[] ico(byte[] png) {
        int header = 22;
        return ByteBuffer.allocate(header + png.length)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(new byte[] {0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 1, 0, 32, 0})
                .putInt(png.length)
                .putInt(header)
                .put(png)
                .array();
    }

    /** One chunk, of the type for a PNG of 256 pixels. */
    private static byte[] icns(byte[] png) {
        return ByteBuffer.allocate(16 + png.length)
                .put("icns".getBytes(StandardCharsets.US_ASCII))
                .putInt(16 + png.length)
                .put("ic08".getBytes(StandardCharsets.US_ASCII))
                .putInt(8 + png.length)
                .put(png)
                .array();
    }
}
