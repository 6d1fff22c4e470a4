from django.forms.renderers import TemplatesSetting


class FormRenderer(TemplatesSetting):
    """Draws `{{ form }}` and `{{ field.as_field_group }}` in the site's look."""

    form_template_name = "accounts/forms/form.html"
    field_template_name = "accounts/forms/field.html"
