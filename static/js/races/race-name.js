// The name in the field is only a suggestion, so the first key replaces it.

const field = document.querySelector(".race-name [name=name]");
field.addEventListener("click", () => field.value === field.defaultValue && field.select(), { once: true });
if (matchMedia("(pointer: fine)").matches) {
  field.focus();
  field.select();
}
