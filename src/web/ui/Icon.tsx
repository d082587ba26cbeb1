import * as lucide from "lucide";
import { h, type JSX } from "preact";

const ICONS = {
  addPerson: lucide.UserPlus,
  away: lucide.Moon,
  back: lucide.ArrowLeft,
  bot: lucide.Bot,
  cards: lucide.Layers,
  chart: lucide.ChartLine,
  chat: lucide.MessageCircle,
  check: lucide.Check,
  clockwise: lucide.RotateCw,
  close: lucide.X,
  copy: lucide.Copy,
  counterclockwise: lucide.RotateCcw,
  down: lucide.ArrowDown,
  download: lucide.Download,
  edit: lucide.Pencil,
  first: lucide.ChevronFirst,
  forward: lucide.ArrowRight,
  globe: lucide.Globe,
  help: lucide.CircleHelp,
  hint: lucide.Lightbulb,
  hide: lucide.EyeOff,
  home: lucide.House,
  host: lucide.KeyRound,
  info: lucide.Info,
  lab: lucide.FlaskConical,
  last: lucide.ChevronLast,
  learn: lucide.GraduationCap,
  leave: lucide.LogOut,
  lock: lucide.Lock,
  log: lucide.ScrollText,
  me: lucide.User,
  menu: lucide.Menu,
  minus: lucide.Minus,
  next: lucide.ChevronRight,
  offline: lucide.WifiOff,
  pause: lucide.Pause,
  people: lucide.Users,
  play: lucide.Play,
  plus: lucide.Plus,
  previous: lucide.ChevronLeft,
  print: lucide.Printer,
  qr: lucide.QrCode,
  revolution: lucide.Flame,
  rules: lucide.BookOpen,
  screen: lucide.Monitor,
  settings: lucide.Settings,
  share: lucide.Share2,
  skip: lucide.FastForward,
  timer: lucide.Hourglass,
  trash: lucide.Trash2,
  trophy: lucide.Trophy,
  undo: lucide.Undo2,
  upload: lucide.Upload,
  warning: lucide.TriangleAlert,
  watch: lucide.Eye,
};

export type IconName = keyof typeof ICONS;

/** A line icon in the colour and size of the text around it. Without a label it is decoration. */
export function Icon({ name, label }: { name: IconName; label?: string }): JSX.Element {
  return <LineDrawing shapes={ICONS[name]} label={label} />;
}

/** For an icon that the first card need not wait for. */
export function LineDrawing({ shapes, label }: { shapes: lucide.IconNode; label?: string }): JSX.Element {
  return (
    <svg
      class="icon"
      viewBox="0 0 24 24"
      role={label ? "img" : undefined}
      aria-label={label}
      aria-hidden={!label}
    >
      {shapes.map(([tag, attributes]) => h(tag, attributes))}
    </svg>
  );
}
