import "./decree.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { DECREES, type DecreeWords } from "../../../table/state/talk.ts";
import { isBlank, MAX_DECREE_LENGTH } from "../../../table/state/typed-text.ts";
import { viewsOnDevice } from "../../../table/wire/view.ts";
import { Sentence } from "../../board/Sentence.tsx";
import { act } from "../../connection/act.ts";
import { isHost, nameOf } from "../../connection/company.ts";
import type { Connection } from "../../connection/connection.ts";
import t from "../../platform/languages/texts/party.ts";
import { Button, IconButton } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { TextField } from "../../ui/fields/TextField.tsx";

/** The decree that stands, or for the Greater Dalmuti the means to issue one. */
export function Decree({ connection }: { connection: Connection }): JSX.Element {
  const table = connection.view.value;
  const { room } = table;
  const { ruler, decree } = room;
  const [open, setOpen] = useState(false);
  const [text, setText] = useState("");
  const rules = ruler !== null && viewsOnDevice(table).some(({ you }) => you.id === ruler);
  const name = nameOf(room, decree?.person ?? ruler);
  async function issue(words: DecreeWords): Promise<void> {
    if (await act(connection, { type: "decree", words, as: ruler! })) setOpen(false);
  }
  return (
    <div aria-live="polite">
      {decree ? (
        <p class="decree">
          <b>
            <Sentence names={[name]}>{t("decree.by", { name })}</Sentence>
          </b>{" "}
          <bdi>{"text" in decree ? decree.text : t(`decree.listed.${decree.listed}`)}</bdi>
          {(rules || isHost(table)) && (
            <IconButton
              icon="close"
              label={t("decree.withdraw")}
              onClick={() => act(connection, { type: "withdraw-decree" })}
            />
          )}
        </p>
      ) : (
        rules && (
          <button type="button" class="decree" onClick={() => setOpen(true)}>
            <Sentence names={[name]}>{t("decree.offer", { name })}</Sentence>
          </button>
        )
      )}
      <Dialog open={open && rules} title={t("decree.title")} onClose={() => setOpen(false)}>
        <p class="soft small">{t("decree.about")}</p>
        <form
          class="decree-form"
          onSubmit={(event) => {
            event.preventDefault();
            if (!isBlank(text)) void issue({ text });
          }}
        >
          <TextField
            label={t("decree.own")}
            value={text}
            autocomplete="off"
            maxLength={MAX_DECREE_LENGTH}
            onChange={setText}
          />
          <Button type="submit" variant="primary" aria-disabled={isBlank(text)}>
            {t("decree.issue")}
          </Button>
        </form>
        <div class="decree-list">
          {DECREES.map((listed) => (
            <Button key={listed} onClick={() => issue({ listed })}>
              {t(`decree.listed.${listed}`)}
            </Button>
          ))}
        </div>
      </Dialog>
    </div>
  );
}
